package fifteen.server.terminal.board;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Step;
import fifteen.protocol.puzzle.Steps;
import fifteen.server.terminal.screen.Key;
import fifteen.server.terminal.screen.Key.Named;
import fifteen.server.terminal.screen.Line;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Turns keys into steps: an arrow or WASD slides one tile that way, a label slides that tile. */
public final class Controls {
  public static final String SLIDE_KEYS = "Arrows/WASD slide";
  public static final List<String> KEYS = List.of(SLIDE_KEYS, "Number move tile");

  private final Labels labels;
  private final Runnable bell;
  private String entry = "";
  private String error = "";

  public Controls(Labels labels, Runnable bell) {
    this.labels = labels;
    this.bell = bell;
  }

  /** The legal steps that this key asks for, which may be none. An illegal move rings the bell. */
  public Steps press(Key key, Board board) {
    String begun = entry;
    reset();
    try {
      return stepsFor(key, begun, board);
    } catch (BadInputException illegal) {
      error = String.valueOf(illegal.getMessage());
      bell.run();
      return Steps.NONE;
    }
  }

  /** As {@link #press}, but a label does nothing, since it would give its tile's place away. */
  public Steps pressBlind(Key key, Board board) {
    return directionOf(key).isPresent() && !isLabel(key) ? press(key, board) : Steps.NONE;
  }

  public void reset() {
    entry = "";
    error = "";
  }

  /** The half-typed label, or what was wrong with the last key. */
  public Optional<Line> notice() {
    if (!entry.isEmpty()) {
      return Optional.of(Line.of("Tile " + entry + "_").and("  Type on, or Enter", Line.QUIET));
    }
    return error.isEmpty() ? Optional.empty() : Optional.of(Line.of(error, Line.ALARM));
  }

  private Steps stepsFor(Key key, String begun, Board board) {
    if (key instanceof Key.Typed typed && isPartOfLabel(typed, begun)) {
      String label = begun + typed.text().toUpperCase(Locale.ROOT);
      if (labels.canGrow(label, board.size())) {
        entry = label;
        return Steps.NONE;
      }
      return Slides.ofTile(label, board, labels);
    }
    if (!begun.isEmpty() && (key == Named.ENTER || key.is(' '))) {
      return Slides.ofTile(begun, board, labels);
    }
    return directionOf(key).map(step -> Slides.ofStep(step, board)).orElse(Steps.NONE);
  }

  private boolean isLabel(Key key) {
    return key instanceof Key.Typed typed && isPartOfLabel(typed, entry);
  }

  /** A and D are hexadecimal digits too. Small, they go on sliding; as capitals they name tiles. */
  private boolean isPartOfLabel(Key.Typed key, String begun) {
    boolean slides = begun.isEmpty() && (key.codePoint() == 'a' || key.codePoint() == 'd');
    return labels.isDigit(key.codePoint()) && !slides;
  }

  private static Optional<Step> directionOf(Key key) {
    if (key == Named.UP || key.is('w')) {
      return Optional.of(Step.U);
    } else if (key == Named.LEFT || key.is('a')) {
      return Optional.of(Step.L);
    } else if (key == Named.DOWN || key.is('s')) {
      return Optional.of(Step.D);
    } else if (key == Named.RIGHT || key.is('d')) {
      return Optional.of(Step.R);
    }
    return Optional.empty();
  }
}
