package fifteen.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VariableTest {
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
