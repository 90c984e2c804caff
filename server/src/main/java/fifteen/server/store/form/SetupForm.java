package fifteen.server.store.form;

import static fifteen.server.store.form.Values.constant;
import static fifteen.server.store.form.Values.ifPresent;
import static fifteen.server.store.form.Values.word;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.SeriesKind;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** A room's settings, and the seed or board that its host chose. */
record SetupForm(SettingsForm settings, @Nullable String seed, @Nullable String board) {
  static SetupForm of(Setup setup) {
    return new SetupForm(
        SettingsForm.of(setup.settings()),
        ifPresent(setup.seed(), Seed::text),
        ifPresent(setup.board(), Board::toString));
  }

  Setup toSetup() {
    return new Setup(
        settings.toSettings(), ifPresent(seed, Seed::new), ifPresent(board, Notation::board));
  }

  record SettingsForm(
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
      int winsNeeded,
      @Nullable Integer lagCreditMs,
      @Nullable Boolean open,
      @Nullable Boolean chat,
      @Nullable Boolean generatedNames,
      @Nullable String series,
      @Nullable Integer rounds,
      @Nullable Integer teams,
      @Nullable String goal,
      @Nullable Boolean blind) {
    static SettingsForm of(Settings settings) {
      return new SettingsForm(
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
          settings.winsNeeded(),
          settings.lagCreditMs(),
          settings.get(Setting.OPEN),
          settings.get(Setting.CHAT),
          settings.get(Setting.GENERATED_NAMES),
          word(settings.series()),
          settings.rounds(),
          settings.teams(),
          word(settings.goal()),
          settings.get(Setting.BLIND));
    }

    Settings toSettings() {
      var first =
          new Settings(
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
      var values = new HashMap<>(first.values());
      // A key that is absent takes its default.
      values.put(Setting.LAG_CREDIT_MS, lagCreditMs);
      values.put(Setting.OPEN, open);
      values.put(Setting.CHAT, chat);
      values.put(Setting.GENERATED_NAMES, generatedNames);
      values.put(Setting.SERIES, series == null ? null : constant(SeriesKind.class, series));
      values.put(Setting.ROUNDS, rounds);
      values.put(Setting.TEAMS, teams);
      values.put(Setting.GOAL, goal == null ? null : constant(Goal.class, goal));
      values.put(Setting.BLIND, blind);
      return new Settings(values);
    }
  }
}
