package fifteen.protocol.message;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Seed;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** All that decides a room's next race: its settings, and the seed or board that the host chose. */
public record Setup(Settings settings, @Nullable Seed seed, @Nullable Board board) {
  public static final Setup DEFAULT = new Setup(Settings.DEFAULT, null, null);

  public Setup {
    if (settings.format() != Format.SINGLE && !settings.deal().isSeeded()) {
      throw refuse("A marathon or relay format needs a random or walk deal.");
    }
    if (settings.series() != SeriesKind.NONE && settings.winsNeeded() > 1) {
      throw refuse("A series needs winsNeeded to be 1.");
    }
    if (settings.teams() == 1 || (settings.teams() > 0 && settings.series() != SeriesKind.POINTS)) {
      throw refuse("\"teams\" must be 0, or 2 to 4 with a series of points.");
    }
    if (settings.goal() == Goal.MOVES && settings.timeLimitSeconds() == 0) {
      throw refuse("The goal of fewest moves needs a time limit: set timeLimitSeconds.");
    }
    if (board == null && settings.deal() == Deal.CUSTOM) {
      throw refuse("The custom deal needs a board.");
    }
    if (board != null && settings.deal() != Deal.CUSTOM) {
      throw refuse("A board goes only with the custom deal. Leave out one of the two.");
    }
    if (board != null && board.isWon()) {
      throw refuse("That board is already won.");
    }
    if (board != null && !board.size().equals(settings.size())) {
      throw refuse(
          "The custom board sets the width and height, to "
              + board.size()
              + ". Choose another deal to change them.");
    }
  }

  /** A custom board stays for as long as the deal is custom. */
  public Setup with(SettingsChange change) {
    Settings changed = settings.with(change);
    Board kept = changed.deal() == Deal.CUSTOM ? board : null;
    return new Setup(
        changed,
        change.seed() != null ? change.seed() : seed,
        change.board() != null ? change.board() : kept);
  }

  public Setup withoutSeed() {
    return new Setup(settings, null, board);
  }

  /** Whether the host could know the next board. */
  public boolean hasChosenBoard() {
    return seed != null || !settings.deal().isSeeded();
  }

  /** The chosen seed, else a new one. */
  public Seed seedOrDraw(RandomGenerator random) {
    return seed != null ? seed : Seed.draw(random);
  }

  public Course course(Seed raceSeed) {
    return board != null ? Course.of(board) : settings.course(raceSeed);
  }

  private static Refusal refuse(String reason) {
    return new Refusal(ErrorCode.BAD_SETTINGS, reason);
  }
}
