package fifteen.server.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LineTest {
  @Test
  void noControlCharacterGetsIn() {
    IntStream.range(0, 0xA0)
        .filter(Character::isISOControl)
        .forEach(
            c -> assertThat(Line.of("a" + (char) c + "b").styled().toAnsi()).matches("a[? ]b"));
  }

  @Test
  void textCannotBeTurnedAround() {
    assertThat(Line.of("a" + (char) 0x202E + "b")).hasToString("a?b");
  }

  @Test
  void fitsByColumnsNotByCharacters() {
    assertThat(Line.of("拼图").fit(6)).hasToString("拼图  ");
    assertThat(Line.of("拼图比赛").fit(6)).hasToString("拼图… ");
  }
}
