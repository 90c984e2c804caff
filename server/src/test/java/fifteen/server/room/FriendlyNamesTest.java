package fifteen.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FriendlyNamesTest {
  @Test
  void theClientKnowsEveryWordThatItMustTranslate() throws IOException {
    String client = Files.readString(Path.of("../web-client/src/model/net/givenNames.ts"));
    for (var words :
        List.of(
            FriendlyNames.TRAITS,
            FriendlyNames.ANIMALS,
            FriendlyNames.BOTS,
            List.of(FriendlyNames.FORGOTTEN.text()))) {
      assertThat(client).contains('"' + String.join("|", words) + '"');
    }
  }
}
