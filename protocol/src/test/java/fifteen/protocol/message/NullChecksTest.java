package fifteen.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NullChecksTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"type\":\"go\"}",
        "{\"type\":\"room\",\"room\":null}",
        "{\"type\":\"progress\",\"race\":\"r\",\"players\":[null]}"
      })
  void aServerMessageWithAHoleInItIsRefused(String text) {
    assertThatThrownBy(() -> Codec.readServerMessage(text)).isInstanceOf(Refusal.class);
  }

  @Test
  void whatIsOptionalMayBeLeftOut() {
    assertThat(Codec.readServerMessage("{\"type\":\"results\",\"race\":\"r\",\"players\":[]}"))
        .contains(new ServerMessage.Results("r", null, List.of(), null));
  }
}
