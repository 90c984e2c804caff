package fifteen.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Verifier;
import fifteen.server.TestPerson;
import fifteen.server.TestSocket;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Opens a database of every format. Each holds a locked room in the second race of a match, that
 * room's first race, and a room of its ghosts. The JSON beside it has the codes and Ben's token.
 */
class FormatsTest extends OnBothDatabases {
  private static final Path FIXTURES = Path.of("src/test/resources/databases");

  static IntStream formats() {
    return IntStream.rangeClosed(1, Schema.VERSION);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void opensWhole(int format) throws IOException {
    data.startFrom(FIXTURES.resolve(format + ".db"));
    JsonNode known = new ObjectMapper().readTree(FIXTURES.resolve(format + ".json").toFile());
    try (var server = data.startServer()) {
      String json = server.get("/api/races/" + known.get("race").asText()).body();
      RaceRecord record = RecordCodec.read(new ByteArrayInputStream(json.getBytes(UTF_8)));
      assertThat(Verifier.faults(record)).isEmpty();
      assertThat(record.players().get(0).name()).hasToString("Ана");

      String room = known.get("room").asText();
      ServerMessage.Welcome ben =
          server.connect(room).join("'token':'" + known.get("token").asText() + "'").welcome();
      assertThat(ben.room().members())
          .map(member -> member.name() + " " + member.wins())
          .containsExactly("Ана 1", "Ben 0", "Snail 0");
      assertThat(ben.race().players().get(1).board())
          .hasToString("7 10 1 9/11 8 0 15/4 12 3 6/5 2 14 13");
      server
          .connect(room)
          .join("'role':'spectator','password':'swordfish'")
          .next(ServerMessage.Progress.class);

      TestSocket challenger = server.join(known.get("ghostRoom").asText(), "Cy");
      challenger.send("{'type':'settings','settings':{'countdownSeconds':0}}");
      challenger.send("{'type':'start'}");
      assertThat(challenger.next(ServerMessage.Finished.class).timeMs())
          .isEqualTo(record.players().get(0).timeMs());
    }
  }

  /** Its club has one race, one attempt at a daily board and one block. The JSON has Di's key. */
  @Test
  void aClubOfFormat2OpensWhole() throws IOException {
    data.startFrom(FIXTURES.resolve("2.db"));
    JsonNode known = new ObjectMapper().readTree(FIXTURES.resolve("2.json").toFile());
    try (var server = data.startServer()) {
      String club = "/api/clubs/" + known.get("club").asText();
      var di = new TestPerson(server, "", "Di", known.get("key").asText());
      assertThat(di.get(club).json().findValuesAsText("rating")).containsExactly("1138", "927");
      assertThat(di.get(club + "/blocked").json().findValuesAsText("name")).containsExactly("Flo");
      assertThat(di.get(club + "/daily?date=2026-12-25").json().findValuesAsText("place"))
          .containsExactly("1");
      String room = di.post(club + "/room", "").field("code");
      assertThat(di.join(room).welcome().room().settings().width()).isEqualTo(3);
    }
  }
}
