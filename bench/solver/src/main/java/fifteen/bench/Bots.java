package fifteen.bench;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.record.Script;
import fifteen.server.bot.Bot;
import java.util.List;
import java.util.Random;

/** What each level of bot really does at 4x4. */
final class Bots {
  private static final int RACES = 1000;

  private Bots() {}

  static void report() {
    var table =
        new Table(
            "Level | Mean steps | Steps a second | Mean time, s | Planning, ms",
            "%d | %.0f | %.1f | %.1f | %.1f");
    List<Board> boards = SolverBenchmark.deal(SolverBenchmark.FIFTEEN, RACES);
    for (int level = 1; level <= 5; level++) {
      Timed<List<Script>> planned = plan(boards, level);
      double steps = planned.result().stream().mapToInt(Script::length).sum();
      double seconds = planned.result().stream().mapToDouble(Bots::seconds).sum();
      double planningMs = planned.seconds() * 1000 / RACES;
      table.row(level, steps / RACES, steps / seconds, seconds / RACES, planningMs);
    }
  }

  private static Timed<List<Script>> plan(List<Board> boards, int level) {
    var random = new Random(level);
    return Timed.of(
        () -> boards.stream().map(board -> Bot.script(Course.of(board), level, random)).toList());
  }

  private static double seconds(Script script) {
    return script.times().get(script.length() - 1) / 1000.0;
  }
}
