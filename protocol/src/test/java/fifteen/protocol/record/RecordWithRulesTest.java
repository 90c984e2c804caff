package fifteen.protocol.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Handicap;
import fifteen.protocol.record.RaceRecord.RecordedRacer;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/**
 * A record of version 2, as the server wrote it. Ана starts late and wins by fewest moves. Ben has
 * two boards, and finishes before her.
 */
class RecordWithRulesTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final JsonNode json;
  private final ObjectNode ana;
  private final ObjectNode ben;

  RecordWithRulesTest() throws IOException {
    json = JSON.readTree(new File("src/test/resources/records/2.json"));
    ana = json.withObject("/players/0");
    ben = json.withObject("/players/1");
  }

  @Test
  void opensWholeAndVerifies() throws IOException {
    RaceRecord record = read();
    assertThat(record.version()).isEqualTo(RaceRecord.VERSION_WITH_RULES);
    assertThat(record.settings().goal()).isEqualTo(Goal.MOVES);
    assertThat(record.players())
        .map(RecordedRacer::handicap)
        .containsExactly(new Handicap(1, 2_000), new Handicap(2, 0), Handicap.NONE);
    assertThat(Verifier.faults(record)).isEmpty();
  }

  @Test
  void placesByTimeAreRefused() throws IOException {
    assertThat(ben.get("timeMs").asInt()).isLessThan(ana.get("timeMs").asInt());
    ben.put("place", 1);
    ana.put("place", 2);
    assertThat(Verifier.faults(read()))
        .containsExactly("The places do not run 1, 2, 3 in the order of the moves: see Ана.");
  }

  @Test
  void aStepBeforeTheRacersStartIsRefused() throws IOException {
    ana.put("timeMs", 1_999).putArray("times").add(1_999);
    assertThat(Verifier.faults(read()))
        .containsExactly("Ана: the first step comes before their start.");
  }

  @Test
  void aFinishAfterOneBoardOfTwoIsRefused() throws IOException {
    ben.setAll(ana.deepCopy().retain("steps", "times", "timeMs"));
    assertThat(Verifier.faults(read())).containsExactly("Ben: the steps do not finish the race.");
  }

  private RaceRecord read() throws IOException {
    return RecordCodec.read(new ByteArrayInputStream(JSON.writeValueAsBytes(json)));
  }
}
