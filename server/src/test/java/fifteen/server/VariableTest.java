package fifteen.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VariableTest {
  @Test
  void aBlankValueMeansTheDefaultButABlankPasswordStillLocks() {
    Config config = Config.from(Map.of("FIFTEEN_DATA", " ", "FIFTEEN_PASSWORD", " "));
    assertThat(config.data()).hasToString("data");
    assertThat(config.password()).isEqualTo(" ");
  }

  @ParameterizedTest
  @EnumSource
  void composePassesItOnAndTheManualExplainsIt(Variable variable) {
    assertThat(Path.of("../docker-compose.yml"))
        .content()
        .contains("${" + variable.inEnvironment() + ":-");
    assertThat(Path.of("../docs/hosting.md"))
        .content()
        .contains("`" + variable.inEnvironment() + "`");
  }
}
