package fifteen.server.http;

import static fifteen.server.http.TestClub.QUICK;
import static fifteen.server.http.TestClub.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClubSeriesTest {
  @TempDir Path data;
  private TestServer server;
  private TestPerson ana;
  private TestPerson ben;
  private TestClub club;

  @BeforeEach
  void start() {
    server = TestServer.start(data);
    ana = TestPerson.named(server, "Ana");
    ben = TestPerson.named(server, "Ben");
    club = TestClub.of(ana, ben);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aClubKeepsAPodiumWhoseWinnerLeftEarlyAndWasThenForgotten() {
    String code = club.room();
    TestSocket host = ana.join(code);
    TestSocket winner = ben.join(code);
    host.send("{'type':'settings','settings':{'series':'points','rounds':2}}");
    TestClub.race(host, QUICK, List.of(winner, server.join(code, "Guest"), host));
    winner.send("{'type':'leave'}");
    host.send("{'type':'kick','id':'m3'}");
    host.next(
        ServerMessage.RoomChanged.class,
        changed -> changed.room().played() == 1 && changed.room().members().size() == 1);
    assertThat(club.get("/series").get("series")).isEmpty();
    TestClub.race(host, QUICK, List.of(host));

    JsonNode series = club.get("/series").at("/series/0");
    assertThat(rows(series.get("podium"), "place", "name", "score"))
        .containsExactly("1 Ben 3", "2 Guest 2", "2 Ana 2");
    assertThat(series.get("races")).hasSize(2);

    ben.delete("/api/me");
    assertThat(club.get("/series").at("/series/0/podium/0/name").asText()).isEqualTo("Someone");
  }

  @Test
  void oneWhoIsBlockedHasNoNameInPastRacesUntilThatIsLifted() {
    club.race(ben, ana);

    ana.delete(club.path("/members/" + ben.id()));
    assertThat(rows(club.get("/races").at("/races/0/players"), "name"))
        .containsExactly("Someone", "Ana");

    ana.delete(club.path("/blocked/" + ben.id()));
    assertThat(rows(club.get("/races").at("/races/0/players"), "name"))
        .containsExactly("Ben", "Ana");
  }

  @Test
  void evenOutKnowsTheClubsTimesAndSuchARaceChangesNoRatingOrBest() {
    club.race(ana, ben);
    List<String> ratings = rows(club.get("").get("members"), "name", "rating");
    String bests = club.get("/table").at("/rows/1/sizes").toString();
    String code = club.room();
    for (TestPerson member : List.of(ana, ben)) {
      TestSocket seat = member.join(code);
      seat.send("{'type':'leave'}");
      seat.closeCode();
    }
    TestSocket host = ana.join(code);
    TestSocket other = ben.join(code);

    host.send("{'type':'evenOut'}");
    host.send("{'type':'handicap','id':'" + host.welcome().you() + "','boards':2,'delayMs':0}");
    host.send("{'type':'handicap','id':'" + other.welcome().you() + "','boards':1,'delayMs':0}");
    ServerMessage.Go go = TestClub.start(host, "{'graceSeconds':0}");
    TestClub.finish(other, go);
    host.next(ServerMessage.Results.class);

    assertThat(host.all(ServerMessage.Failure.class)).isEmpty();
    assertThat(rows(club.get("").get("members"), "name", "rating")).isEqualTo(ratings);
    assertThat(rows(club.get("").get("members"), "wins")).containsExactly("1", "1");
    assertThat(club.get("/table").at("/rows/1/sizes")).hasToString(bests);
  }
}
