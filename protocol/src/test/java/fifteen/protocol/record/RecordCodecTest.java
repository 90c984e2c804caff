package fifteen.protocol.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fixture is a relay, as served by the first release that wrote its version. */
class RecordCodecTest {
  static IntStream versions() {
    return IntStream.rangeClosed(1, RaceRecord.VERSION);
  }

  @ParameterizedTest
  @MethodSource("versions")
  void everyVersionOpensAndVerifies(int version) throws IOException {
    RaceRecord record = read(fixture(version));
    assertThat(Verifier.faults(record)).isEmpty();
    assertThat(record.players())
        .map(racer -> racer.name() + " " + racer.status())
        .startsWith("Ана FINISHED")
        .contains("Ben UNFINISHED")
        .endsWith("Cy FORFEIT");
  }

  @Test
  void whatIsWrittenDoesNotChangeUnnoticed() throws IOException {
    String newest = fixture(RaceRecord.VERSION);
    var written = new ByteArrayOutputStream();
    RecordCodec.write(read(newest), written);
    var json = new ObjectMapper();
    JsonNode expected = json.readTree(newest);
    // Keys that were added without a new version, since older readers pass over them.
    expected
        .withObjectProperty("settings")
        .put("lagCreditMs", 400)
        .put("open", true)
        .put("chat", true)
        .put("generatedNames", false)
        .put("series", "none")
        .put("rounds", 5)
        .put("teams", 0)
        .put("goal", "time")
        .put("blind", false);
    assertThat(json.readTree(written.toByteArray())).isEqualTo(expected);
  }

  @Test
  void anUnknownVersionIsNamedWhateverFollowsIt() {
    assertThatThrownBy(() -> read("{\"version\":7,\"players\":\"elsewhere\"}"))
        .hasMessageContaining("not 7");
  }

  @Test
  void version1MayHaveItsNumberLast() throws IOException {
    String open = fixture(1).replace("\"version\":1,", "").replaceFirst("}\\s*$", "");
    assertThat(read(open + ",\"version\":1}")).isEqualTo(read(fixture(1)));
    assertThatThrownBy(() -> read(open + ",\"version\":7}")).hasMessageContaining("not 7");
  }

  private static String fixture(int version) throws IOException {
    return Files.readString(Path.of("src/test/resources/records/" + version + ".json"));
  }

  private static RaceRecord read(String json) throws IOException {
    return RecordCodec.read(new ByteArrayInputStream(json.getBytes(UTF_8)));
  }
}
