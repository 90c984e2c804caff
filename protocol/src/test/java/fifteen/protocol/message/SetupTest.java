package fifteen.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest {
  @Test
  void aBoardSetsTheSizeAndStaysUntilTheDealChanges() {
    Setup custom = with(Setup.DEFAULT, "{'board':'1 2 3/4 0 5'}");
    assertThat(custom.settings().size()).hasToString("3x2");
    assertThat(with(custom, "{'graceSeconds':5}").course(new Seed("any")).boards())
        .singleElement()
        .hasToString("1 2 3/4 0 5");
    assertThat(with(custom, "{'deal':'random'}").hasChosenBoard()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'deal':'custom'}                      | needs a board
      {'deal':'walk','board':'1 2/0 3'}      | only with the custom deal
      {'board':'1 2/0 3','width':3}          | width
      {'board':'1 2/3 0'}                    | already won
      {'deal':'classic','format':'marathon'} | format
      """)
  void settingsThatDoNotGoTogetherAreRefused(String change, String cause) {
    assertThatThrownBy(() -> with(Setup.DEFAULT, change))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aRelayShrinksBothSidesButNeverBelowTwo() {
    Course relay =
        with(Setup.DEFAULT, "{'format':'relay','width':3,'height':5}").course(new Seed("down"));
    assertThat(relay.boards())
        .map(board -> board.size().toString())
        .containsExactly("3x5", "2x4", "2x3", "2x2");
  }

  private static Setup with(Setup setup, String change) {
    return setup.with(Codec.readSettings(change.replace('\'', '"')));
  }
}
