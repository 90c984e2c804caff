package fifteen.protocol.message;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.reason.Reason;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** All that decides a room's next race: its settings, and the seed or board that the host chose. */
public record Setup(Settings settings, @Nullable Seed seed, @Nullable Board board) {
  public static final Setup DEFAULT = new Setup(Settings.DEFAULT, null, null);

  public Setup {
    if (settings.format() != Format.SINGLE && !settings.deal().isSeeded()) {
      throw refuse(Reason.FORMAT_NEEDS_SEED);
    }
    if (settings.series() != SeriesKind.NONE && settings.winsNeeded() > 1) {
      throw refuse(Reason.SERIES_NEEDS_ONE_WIN);
    }
    if (settings.teams() == 1 || (settings.teams() > 0 && settings.series() != SeriesKind.POINTS)) {
      throw refuse(Reason.TEAMS_NEED_POINTS);
    }
    if (settings.goal() == Goal.MOVES && settings.timeLimitSeconds() == 0) {
      throw refuse(Reason.GOAL_NEEDS_LIMIT);
    }
    if (board == null && settings.deal() == Deal.CUSTOM) {
      throw refuse(Reason.CUSTOM_NEEDS_BOARD);
    }
    if (board != null && settings.deal() != Deal.CUSTOM) {
      throw refuse(Reason.BOARD_NEEDS_CUSTOM);
    }
    if (board != null && board.isWon()) {
      throw refuse(Reason.BOARD_WON);
    }
    if (board != null && !board.size().equals(settings.size())) {
      throw refuse(Reason.BOARD_SETS_SIZE, board.size());
    }
  }

  /** A custom board stays for as long as the deal is custom. */
  public Setup with(SettingsChange change) {
    Settings changed = settings.with(change);
    Board given = change.board(settings.size());
    Board kept = changed.deal() == Deal.CUSTOM ? board : null;
    return new Setup(
        changed, change.seed() != null ? change.seed() : seed, given != null ? given : kept);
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

  private static Refusal refuse(Reason reason, Object... values) {
    return new Refusal(ErrorCode.BAD_SETTINGS, reason, values);
  }
}
