package fifteen.server.simulation;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.SettingsChange;
import java.util.List;
import java.util.stream.Stream;

/** What hosts ask for. Boards are small so that races end, and some wishes do not go together. */
final class Wishes {
  static final String PASSWORD = "open sesame";

  private static final List<SettingsChange> CHANGES =
      Stream.of(
              "'width': 2, 'height': 2, 'deal': 'random'",
              "'width': 2, 'height': 3, 'deal': 'walk', 'depth': 3",
              "'width': 3, 'height': 2, 'deal': 'random', 'format': 'relay'",
              "'deal': 'walk', 'depth': 1, 'format': 'marathon', 'count': 3",
              "'deal': 'classic', 'format': 'single'",
              "'board': '1 2 3/4 0 5', 'format': 'single'",
              "'format': 'marathon', 'count': 2",
              "'seed': 'a chosen seed'",
              "'countdownSeconds': 0",
              "'countdownSeconds': 3",
              "'timeLimitSeconds': 2",
              "'timeLimitSeconds': 0",
              "'graceSeconds': 0",
              "'graceSeconds': 1",
              "'graceSeconds': 120",
              "'lagCreditMs': 0",
              "'lagCreditMs': 1000",
              "'goal': 'moves', 'timeLimitSeconds': 8",
              "'goal': 'time'",
              "'series': 'none', 'teams': 0",
              "'rounds': 2",
              "'maxPlayers': 3",
              "'maxPlayers': 16",
              "'winsNeeded': 1",
              "'winsNeeded': 2",
              "'password': '" + PASSWORD + "'",
              "'password': ''")
          .map(Wishes::read)
          .toList();

  private Wishes() {}

  static SettingsChange opening(Dice dice) {
    return read(
        """
        'width': %d, 'height': 2, 'deal': 'walk', 'depth': %d, 'format': '%s', 'count': 2,
        'countdownSeconds': %d, 'graceSeconds': %d, %s"""
            .formatted(
                dice.among(2, 3),
                dice.among(1, 4, 12),
                dice.pick(List.of("single", "single", "marathon", "relay")),
                dice.among(0, 0, 1),
                dice.among(0, 1, 3, 120),
                dice.pick(
                    List.of(
                        "'winsNeeded': 1",
                        "'winsNeeded': 2",
                        "'winsNeeded': 2",
                        "'series': 'points', 'rounds': 2, 'teams': 2",
                        "'series': 'average', 'rounds': 2",
                        "'series': 'knockout', 'rounds': 3",
                        "'goal': 'moves', 'timeLimitSeconds': 8"))));
  }

  static SettingsChange change(Dice dice) {
    return dice.pick(CHANGES);
  }

  private static SettingsChange read(String fields) {
    return Codec.readSettings("{" + fields.replace('\'', '"') + "}");
  }
}
