package fifteen.server.bot;

/**
 * How well a bot plays. The figures are tuned with the solver benchmark.
 *
 * @param tilesAtOnce how many tiles it plans for together
 * @param weight of its A* search: 1 plans about the shortest way, and more a longer one
 * @param slipChance how often a step is the start of a wrong turn
 * @param stepsPerSecond over a whole board, pauses included
 * @param reactionMs the least time that it looks at a new board
 */
record Level(
    int tilesAtOnce, double weight, double slipChance, double stepsPerSecond, int reactionMs) {
  private static final Level[] LEVELS = {
    new Level(1, 6, 0.28, 2, 1500),
    new Level(1, 6, 0.062, 4, 900),
    new Level(2, 2, 0.025, 10, 500),
    new Level(4, 2, 0.013, 20, 300),
    new Level(4, 1.7, 0.001, 27, 220),
  };

  static Level of(int number) {
    if (number < 1 || number > LEVELS.length) {
      throw new IllegalArgumentException("A bot's level is 1 to 5, not " + number + ".");
    }
    return LEVELS[number - 1];
  }
}
