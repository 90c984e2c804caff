package fifteen.server.store.form;

import static fifteen.server.store.form.Values.constant;
import static fifteen.server.store.form.Values.ifPresent;
import static fifteen.server.store.form.Values.word;

import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import org.jspecify.annotations.Nullable;

/** A room's settings, and the seed or board that its host chose. */
record SetupV1(SettingsV1 settings, @Nullable String seed, @Nullable String board) {
  static SetupV1 of(Setup setup) {
    return new SetupV1(
        SettingsV1.of(setup.settings()),
        ifPresent(setup.seed(), Seed::text),
        ifPresent(setup.board(), Board::toString));
  }

  Setup toSetup() {
    return new Setup(
        settings.toSettings(), ifPresent(seed, Seed::new), ifPresent(board, Notation::board));
  }

  record SettingsV1(
      int width,
      int height,
      String deal,
      int depth,
      int countdownSeconds,
      int timeLimitSeconds,
      int graceSeconds,
      int maxPlayers,
      String format,
      int count,
      int winsNeeded) {
    static SettingsV1 of(Settings settings) {
      return new SettingsV1(
          settings.width(),
          settings.height(),
          word(settings.deal()),
          settings.depth(),
          settings.countdownSeconds(),
          settings.timeLimitSeconds(),
          settings.graceSeconds(),
          settings.maxPlayers(),
          word(settings.format()),
          settings.count(),
          settings.winsNeeded());
    }

    Settings toSettings() {
      return new Settings(
          width,
          height,
          constant(Deal.class, deal),
          depth,
          countdownSeconds,
          timeLimitSeconds,
          graceSeconds,
          maxPlayers,
          constant(Format.class, format),
          count,
          winsNeeded);
    }
  }
}
