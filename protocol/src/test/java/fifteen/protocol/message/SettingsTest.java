package fifteen.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SettingsTest {
  private static final Settings SETTINGS =
      new Settings(5, 3, Deal.WALK, 30, 1, 60, 10, 8, Format.MARATHON, 4, 2);

  @Test
  void theReleasedConstructorsGiveTheReleasedJson() throws IOException {
    var change =
        new SettingsChange(
            5,
            3,
            Deal.WALK,
            30,
            new Seed("s"),
            Notation.board("1 2/0 3"),
            1,
            60,
            10,
            8,
            "p",
            Format.MARATHON,
            4,
            null);

    assertThat(Codec.write(SETTINGS).replace('"', '\''))
        .startsWith(
            "{'width':5,'height':3,'deal':'walk','depth':30,'countdownSeconds':1,"
                + "'timeLimitSeconds':60,'graceSeconds':10,'maxPlayers':8,'format':'marathon',"
                + "'count':4,'winsNeeded':2");
    assertThat(Codec.write(change).replace('"', '\''))
        .isEqualTo(
            "{'width':5,'height':3,'deal':'walk','depth':30,'seed':'s','board':'1 2/0 3',"
                + "'countdownSeconds':1,'timeLimitSeconds':60,'graceSeconds':10,'maxPlayers':8,"
                + "'password':'p','format':'marathon','count':4}");
    assertThat(Json.mapper().readValue(Codec.write(SETTINGS), Settings.class)).isEqualTo(SETTINGS);
    assertThat(Json.mapper().readValue(Codec.write(change), SettingsChange.class))
        .isEqualTo(change);
  }

  @Test
  void aCopyChangesOneKey() {
    assertThat(SETTINGS.with(Setting.MAX_PLAYERS, 9))
        .isEqualTo(new Settings(5, 3, Deal.WALK, 30, 1, 60, 10, 9, Format.MARATHON, 4, 2));
  }

  @Test
  void aScrambleIsForTheSizeInTheChangeOrElseThePresentOne() {
    SettingsChange scramble = Codec.readSettings("{\"board\":\"D R2 D L\"}");
    Setup three = Setup.DEFAULT.with(scramble.with(Setting.WIDTH, 3).with(Setting.HEIGHT, 3));
    assertThat(three.board()).hasToString("2 0 3/1 4 5/7 8 6");
    assertThat(three.with(scramble)).isEqualTo(three);
    assertThat(Setup.DEFAULT.with(scramble).settings().width()).isEqualTo(4);
    assertThat(Codec.readSettings(Codec.write(scramble))).isEqualTo(scramble);
    assertThatThrownBy(() -> three.with(scramble.with(Setting.WIDTH, 2)))
        .isInstanceOf(Refusal.class)
        .hasMessage("Step 3 of the scramble does not fit a 2x3 board.");
  }

  @Test
  void secretsNeverReachTheSettings() {
    SettingsChange secrets = Codec.readSettings("{\"seed\":\"s\",\"password\":\"p\"}");
    assertThat(SETTINGS.with(secrets)).isEqualTo(SETTINGS);
  }

  @ParameterizedTest
  @MethodSource("numbers")
  void aNumberIsRefusedByNameOutsideItsRange(Setting<Integer> key) {
    Setting.Range range = key.range().orElseThrow();
    assertThat(key.defaultValue().orElseThrow()).isBetween(range.min(), range.max());
    assertThat(read(key, range.min())).isEqualTo(range.min());
    assertThat(read(key, range.max())).isEqualTo(range.max());
    for (int outside : new int[] {range.min() - 1, range.max() + 1}) {
      assertThatThrownBy(() -> read(key, outside))
          .hasMessageContainingAll(key.key(), range.toString());
    }
  }

  static Stream<Setting<?>> numbers() {
    return Setting.all().stream().filter(key -> key.range().isPresent());
  }

  private static Integer read(Setting<Integer> key, int value) {
    return Codec.readSettings("{\"" + key + "\":" + value + "}").get(key);
  }
}
