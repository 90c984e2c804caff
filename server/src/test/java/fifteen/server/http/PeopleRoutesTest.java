package fifteen.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.message.RoomView;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeopleRoutesTest {
  @TempDir Path data;

  @Test
  void aPersonIsKnownByHeaderOrCookieAfterARestart() throws IOException {
    try (var server = TestServer.start(data)) {
      var made = server.post("/api/people", "{'name':' Ana '}");
      String key = made.field("key");
      assertThat(made.header("Set-Cookie")).contains(key, "HttpOnly", "SameSite=Lax", "Path=/;");
      server.close();
      assertThat(Files.readString(data.resolve("fifteen.db"), ISO_8859_1))
          .contains("Ana")
          .doesNotContain(key);
      server.startAgain();

      assertThat(server.get("/api/me", "Fifteen-Key", key).field("name")).isEqualTo("Ana");
      var byCookie = server.get("/api/me", "Cookie", cookieOf(made));
      assertThat(byCookie.field("id")).isEqualTo(made.field("id"));
      assertThat(cookieOf(byCookie)).isEqualTo(cookieOf(made));
      assertThat(
              server
                  .connect(server.room("{}"), "Cookie", cookieOf(made))
                  .join("'name':'Ana'")
                  .welcome()
                  .room()
                  .members())
          .map(RoomView.MemberView::person)
          .containsExactly(made.field("id"));
    }
  }

  @Test
  void aStaleKeyIsAGuests() {
    try (var server = TestServer.start(data)) {
      var stale = new TestPerson(server, "nobody", "Ana", "stale");
      assertThat(server.get("/api/me").field("code")).isEqualTo("unknown_key");
      assertThat(stale.get("/api/me").status()).isEqualTo(401);
      assertThat(
              stale.join(stale.post("/api/rooms", "{}").field("code")).welcome().room().members())
          .singleElement()
          .matches(member -> member.person() == null);
    }
  }

  @Test
  void aNameIsCheckedAndCanBeChanged() {
    try (var server = TestServer.start(data)) {
      assertThat(server.post("/api/people", "{'name':' '}").field("code")).isEqualTo("bad_name");
      assertThat(server.post("/api/people", "{}").field("code")).isEqualTo("bad_message");
      var ana = TestPerson.named(server, "Ana");
      assertThat(ana.post("/api/me", "{'name':'" + "a".repeat(25) + "'}").field("code"))
          .isEqualTo("bad_name");
      assertThat(ana.post("/api/me", "{'name':'Ана'}").status()).isEqualTo(204);
      assertThat(ana.get("/api/me").field("name")).isEqualTo("Ана");
    }
  }

  @Test
  void aLinkAddsADeviceUntilTheKeyIsReplaced() {
    try (var server = TestServer.start(data)) {
      var ana = TestPerson.named(server, "Ana");
      String link = "{'key':'" + ana.get("/api/me/key").field("key") + "'}";
      String phone = cookieOf(server.post("/api/me/device", link));
      assertThat(server.get("/api/me", "Cookie", phone).field("id")).isEqualTo(ana.id());

      var replaced = server.post("/api/me/key", "", "Cookie", phone);
      assertThat(server.get("/api/me", "Cookie", cookieOf(replaced)).field("id"))
          .isEqualTo(ana.id());
      assertThat(server.get("/api/me", "Fifteen-Key", replaced.field("key")).status())
          .isEqualTo(200);
      assertThat(ana.get("/api/me").status()).isEqualTo(401);
      assertThat(server.post("/api/me/device", link).field("code")).isEqualTo("unknown_key");
    }
  }

  @Test
  void anotherSiteCannotUseTheCookie() {
    try (var server = TestServer.start(data)) {
      String cookie = cookieOf(server.post("/api/people", "{'name':'Ana'}"));
      String[] headers = {"Cookie", cookie, "Origin", "https://elsewhere.example"};
      for (String path : List.of("/api/people", "/api/me", "/api/me/key", "/api/me/device")) {
        assertThat(server.post(path, "{'name':'Eve','key':'k'}", headers).field("code"))
            .isEqualTo("bad_origin");
      }
      assertThat(server.delete("/api/me", headers).field("code")).isEqualTo("bad_origin");
      assertThat(server.get("/api/me", "Cookie", cookie).field("name")).isEqualTo("Ana");
    }
  }

  @Test
  void aKeyDoesNotOpenAPrivateServerUnderASubPath() {
    try (var server =
        TestServer.start(
            data, "FIFTEEN_PASSWORD=secret", "FIFTEEN_PUBLIC_URL=https://games.example/fifteen")) {
      assertThat(server.post("/fifteen/api/people", "{'name':'Ana'}").field("code"))
          .isEqualTo("unauthorized");
      var made =
          server.post(
              "/fifteen/api/people",
              "{'name':'Ana'}",
              "Authorization",
              "Bearer secret",
              "Origin",
              "https://games.example");
      assertThat(made.header("Set-Cookie")).contains("Path=/fifteen/", "Secure");
      assertThat(server.get("/fifteen/api/me", "Cookie", cookieOf(made)).field("code"))
          .isEqualTo("unauthorized");
      assertThat(
              server
                  .get(
                      "/fifteen/api/me", "Cookie", cookieOf(made), "Authorization", "Bearer secret")
                  .field("name"))
          .isEqualTo("Ana");
      assertThat(server.get("/fifteen/me").status()).isEqualTo(200);
    }
  }

  @Test
  void guessingIsLimitedAndLocksNoNeighbourOut() {
    try (var server = TestServer.start(data, "FIFTEEN_ROOMS_PER_MINUTE=30")) {
      var ana = TestPerson.named(server, "Ana");
      var guesser = new TestPerson(server, "nobody", "Eve", "guess");
      assertThat(answersUntilLimited(() -> guesser.get("/api/me")))
          .isGreaterThanOrEqualTo(PersonKeys.WRONG_KEYS_PER_MINUTE);
      assertThat(ana.get("/api/me").status()).isEqualTo(200);
      assertThat(guesser.post("/api/rooms", "{}").status()).isEqualTo(201);
    }
  }

  @Test
  void makingPeopleIsLimited() {
    try (var server = TestServer.start(data, "FIFTEEN_ROOMS_PER_MINUTE=30")) {
      assertThat(answersUntilLimited(() -> server.post("/api/people", "{'name':'Pupil'}")))
          .isGreaterThanOrEqualTo(PeopleRoutes.CHANGES_PER_MINUTE);
    }
  }

  @Test
  void racesAreListedAndExported() {
    try (var server = TestServer.start(data)) {
      var ana = TestPerson.named(server, "Ana");
      assertThat(ana.get("/api/me/export").json().get("races")).isEmpty();
      List<String> races =
          Stream.generate(ana::raceAlone)
              .limit(52)
              .collect(Collectors.toCollection(ArrayList::new));
      Collections.reverse(races);

      var first = ana.get("/api/me/races");
      var second = ana.get("/api/me/races?before=" + first.field("next"));
      assertThat(first.json().findValuesAsText("id")).isEqualTo(races.subList(0, 50));
      assertThat(second.json().findValuesAsText("id")).isEqualTo(races.subList(50, 52));
      assertThat(second.json().has("next")).isFalse();
      assertThat(second.body())
          .contains(
              "\"size\":\"2x2\",\"format\":\"single\",\"racers\":1,\"status\":\"finished\",\"place\":1");
      assertThat(ana.get("/api/me/races?before=x").field("code")).isEqualTo("bad_message");

      JsonNode export = ana.get("/api/me/export").json();
      assertThat(export.at("/person/name").asText()).isEqualTo("Ana");
      assertThat(export.get("races").findValuesAsText("id")).isEqualTo(races);
      assertThat(ana.get("/api/me").json().get("bests"))
          .as("the host chose those boards")
          .isEmpty();
    }
  }

  @Test
  void aClubShowsInTheirRacesAndAVoidRaceIsNoBest() {
    try (var server = TestServer.start(data)) {
      var ana = TestPerson.named(server, "Ana");
      String club = "/api/clubs/" + ana.post("/api/clubs", "{'name':'Fridays'}").field("id");
      String room = ana.post(club + "/room", "").field("code");
      TestSocket seat = ana.join(room);
      String race = TestClub.race(seat, TestClub.QUICK, List.of(seat));
      JsonNode me = ana.get("/api/me").json();
      assertThat(TestClub.rows(me.get("clubs"), "name", "role", "room"))
          .containsExactly("Fridays owner " + room);
      assertThat(TestClub.rows(me.get("bests"), "size", "race")).containsExactly("3x3 " + race);
      assertThat(ana.get("/api/me/export").json().get("races").findValuesAsText("club"))
          .containsExactly("Fridays");

      ana.post(club + "/races/" + race, "{'void':true}");
      assertThat(ana.get("/api/me").json().get("bests")).isEmpty();
    }
  }

  @Test
  void anOwnerIsForgottenOnlyOnceAloneAndAGuestLeavesTheClubsResults() {
    try (var server = TestServer.start(data)) {
      var ana = TestPerson.named(server, "Ana");
      var ben = TestPerson.named(server, "Benedikta");
      var guest = TestPerson.named(server, "Gustavo");
      String club = "/api/clubs/" + ana.post("/api/clubs", "{'name':'Fridays'}").field("id");
      ben.post(club + "/members", "");
      String room = ana.post(club + "/room", "").field("code");
      List<TestSocket> seats = Stream.of(ana, ben, guest).map(person -> person.join(room)).toList();
      TestClub.race(seats.get(0), TestClub.QUICK, seats);
      assertThat(ana.get(club + "/races").body()).contains("Benedikta", "Gustavo");
      assertThat(ana.delete("/api/me").field("code")).isEqualTo("owns_club");

      ben.delete("/api/me");
      guest.delete("/api/me");
      assertThat(List.of("", "/races", "/races.csv", "/table"))
          .allSatisfy(
              page ->
                  assertThat(ana.get(club + page).body())
                      .contains("Ana")
                      .doesNotContain("Benedikta", "Gustavo"));
      assertThat(ana.delete("/api/me").status()).isEqualTo(204);
      assertThat(server.get(club).field("code")).isEqualTo("no_such_club");
      assertThat(seats.get(0).closeCode()).isEqualTo(4003);
    }
  }

  private static long answersUntilLimited(Supplier<TestServer.Answer> request) {
    long answered =
        Stream.generate(request).limit(3_000).takeWhile(answer -> answer.status() != 429).count();
    assertThat(answered).isLessThan(3_000);
    return answered;
  }

  private static String cookieOf(TestServer.Answer answer) {
    return answer.header("Set-Cookie").split(";", 2)[0];
  }
}
