package fifteen.server.http;

import static fifteen.server.http.TestClub.QUICK;
import static fifteen.server.http.TestClub.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.reader.CsvReader;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import fifteen.server.store.Maintenance;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClubResultsTest {
  @TempDir Path data;
  private TestServer server;
  private TestPerson ana;
  private TestPerson ben;
  private TestPerson cy;
  private TestClub club;

  @BeforeEach
  void start() {
    server = TestServer.start(data);
    ana = TestPerson.named(server, "Ana");
    ben = TestPerson.named(server, "Ben");
    cy = TestPerson.named(server, "Cy");
    club = TestClub.of(ana, ben, cy);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aRaceCountsAmongItsMembersAndListsItsGuests() {
    String code = club.room();
    TestSocket host = ana.join(code);
    TestClub.race(host, QUICK, List.of(server.join(code, "Guest"), ben.join(code), host));
    assertThat(club.table()).containsExactly("Ben 1 1 1138", "Ana 0 1 927", "Cy 0 0 1000");
    JsonNode race = club.get("/races").at("/races/0");
    assertThat(rows(race.get("players"), "person", "name", "place"))
        .containsExactly("- Guest 1", ben.id() + " Ben 2", ana.id() + " Ana 3");
    assertThat(rows(club.get("/table").at("/rows/0/sizes"), "size", "bestMs"))
        .containsExactly("3x3 " + race.at("/players/1/timeMs"));
    JsonNode career = club.get("/members/" + ana.id());
    assertThat(rows(career.get("ratings"), "rating")).containsExactly("927");
    assertThat(rows(career.get("versus"), "name", "ahead", "behind")).containsExactly("Ben 0 1");
  }

  @Test
  void aRaceNeedsTwoMembersAFairBoardAndIfStoppedAWinner() {
    String code = club.room();
    TestSocket host = ana.join(code);
    TestClub.race(host, QUICK, List.of(host));
    TestSocket other = ben.join(code);
    TestClub.race(host, "{'seed':'known'}", List.of(host, other));
    for (boolean won : List.of(false, true)) {
      ServerMessage.Go go = TestClub.start(host, QUICK);
      if (won) {
        TestClub.finish(other, go);
      }
      host.send("{'type':'stop'}");
      host.next(ServerMessage.Results.class);
    }
    assertThat(rows(club.get("/races").get("races"), "counts"))
        .containsExactly("true", "false", "false", "false");
    assertThat(club.table()).containsExactly("Ben 1 1 1138", "Ana 0 1 927", "Cy 0 0 1000");
  }

  @Test
  void aVoidOrDeletedRaceIsAsIfItHadNeverBeenRun() {
    TestClub without = TestClub.of(ana, ben, cy);
    club.race(ana, ben, cy);
    without.race(ana, ben, cy);
    String middle = club.race(cy, ana);
    club.race(ben, cy, ana);
    without.race(ben, cy, ana);
    List<String> with = club.table();
    club.post("/races/" + middle, "{'void':true}");
    assertThat(club.table()).isEqualTo(without.table()).isNotEqualTo(with);
    server.close();
    server.startAgain();
    assertThat(club.table()).isEqualTo(without.table());
    assertThat(rows(club.get("/races").get("races"), "void"))
        .containsExactly("false", "true", "false");
    club.post("/races/" + middle, "{'void':false}");
    assertThat(club.table()).isEqualTo(with);
    Maintenance.deleteRace(data, middle);
    assertThat(club.table()).isEqualTo(without.table());
    assertThat(club.get("/races").get("races")).hasSize(2);
  }

  @Test
  void leavingAndBeingForgottenChangeNobodyElsesFigures() {
    club.race(cy, ben, ana);
    club.race(ana, cy);
    List<String> all = club.table();
    List<String> others = all.stream().filter(row -> !row.startsWith("Cy")).toList();
    cy.delete(club.path("/members/" + cy.id()));
    server.close();
    server.startAgain();
    assertThat(club.table()).isEqualTo(others);
    cy.post(club.path("/members"), "");
    assertThat(club.table()).isEqualTo(all);
    assertThat(cy.delete("/api/me").status()).isEqualTo(204);
    assertThat(club.table()).isEqualTo(others);
    server.close();
    server.startAgain();
    assertThat(club.table()).isEqualTo(others);
    assertThat(rows(club.get("/races").at("/races/0/players"), "person", "name"))
        .containsExactly(ana.id() + " Ana", "- Someone");
  }

  @Test
  void aForgottenGuestsNameLeavesTheList() {
    TestPerson visitor = TestPerson.named(server, "Visitor");
    club.race(visitor, ana);
    assertThat(club.get("/races").toString()).contains("Visitor");
    visitor.delete("/api/me");
    assertThat(club.get("/races").toString()).doesNotContain("Visitor");
  }

  @Test
  void pagesAndTheCsvHaveEveryRaceOnce() {
    ana.post("/api/me", "{'name':'=1+1,\\'é'}");
    TestSocket host = ana.join(club.room());
    var races = new ArrayList<String>();
    for (int i = 0; i < 30; i++) {
      races.add(0, TestClub.race(host, QUICK, List.of(host)));
    }
    JsonNode first = club.get("/races");
    JsonNode second = club.get("/races?before=" + first.get("next").asText());
    assertThat(rows(first.get("races"), "id")).isEqualTo(races.subList(0, ClubRaceRoutes.PAGE));
    assertThat(rows(second.get("races"), "id")).isEqualTo(races.subList(ClubRaceRoutes.PAGE, 30));
    assertThat(second.has("next")).isFalse();
    String csv = ana.get(club.path("/races.csv")).body();
    assertThat(csv).startsWith("\uFEFF");
    assertThat(
            CsvReader.builder().ofNamedCsvRecord(csv.substring(1)).stream()
                .map(row -> row.getField("race") + row.getField("name")))
        .isEqualTo(races.stream().map(race -> race + "'=1+1,\"é").toList());
  }

  @Test
  void aNameStaysTextInASpreadsheet() {
    assertThat(List.of("Ana", "小明", "O'Neil 2"))
        .allMatch(name -> RacesCsv.asText(name).equals(name));
    assertThat(List.of("@SUM(A1)", "-2", "+A1", "007", "＝1", "True"))
        .allMatch(name -> RacesCsv.asText(name).equals("'" + name));
    assertThat(RacesCsv.asText("a;=1")).isEqualTo("a;'=1");
  }
}
