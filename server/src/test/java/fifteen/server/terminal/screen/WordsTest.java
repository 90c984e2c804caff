package fifteen.server.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  @ParameterizedTest
  @CsvSource({
    "9, 0.00 s, 0:00.0",
    "1489, 1.48 s, 0:01.4",
    "59999, 59.99 s, 0:59.9",
    "65029, 1:05.02, 1:05.0",
    "3723450, 1:02:03.45, 1:02:03.4"
  })
  void timesAreCutAndNeverRounded(int ms, String time, String clock) {
    assertThat(Words.time(ms)).isEqualTo(time);
    assertThat(Words.clock(ms)).isEqualTo(clock);
  }
}
