package fifteen.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import fifteen.server.bot.Bot;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A club on a real server, whose members race on real sockets. */
record TestClub(String id, TestPerson owner) {
  static final String QUICK = "{'width':3,'height':3,'countdownSeconds':0}";

  static TestClub of(TestPerson owner, TestPerson... members) {
    TestServer.Answer made =
        owner.post("/api/clubs", "{'name':'Tuesdays','timeZone':'Pacific/Honolulu'}");
    assertThat(made.status()).as(made.body()).isEqualTo(201);
    var club = new TestClub(made.field("id"), owner);
    for (TestPerson member : members) {
      assertThat(member.post(club.path("/members"), "").status()).isEqualTo(204);
    }
    return club;
  }

  String path(String rest) {
    return "/api/clubs/" + id + rest;
  }

  JsonNode get(String rest) {
    TestServer.Answer answer = owner.get(path(rest));
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    return answer.json();
  }

  void post(String rest, String json) {
    TestServer.Answer answer = owner.post(path(rest), json);
    assertThat(answer.status()).as(answer.body()).isEqualTo(204);
  }

  String room() {
    return owner.post(path("/room"), "").field("code");
  }

  /** Each member's name, wins, races and rating, best first. */
  List<String> table() {
    return rows(get("").get("members"), "name", "wins", "races", "rating");
  }

  /** A race in the club's room that they finish in this order. The owner must be among them. */
  String race(TestPerson... finishers) {
    String code = room();
    List<TestSocket> sockets = Stream.of(finishers).map(person -> person.join(code)).toList();
    TestSocket host = sockets.get(List.of(finishers).indexOf(owner));
    String race = race(host, QUICK, sockets);
    for (TestSocket socket : sockets) {
      socket.send("{'type':'leave'}");
      socket.closeCode();
    }
    return race;
  }

  static String race(TestSocket host, String settings, List<TestSocket> finishers) {
    ServerMessage.Go go = start(host, settings);
    finishers.forEach(socket -> finish(socket, go));
    return host.next(ServerMessage.Results.class).race();
  }

  /** With no credit for lag, the order of arrival is the order of places. */
  static ServerMessage.Go start(TestSocket host, String settings) {
    host.send("{'type':'settings','settings':{'lagCreditMs':0," + settings.substring(1) + "}");
    host.send("{'type':'start'}");
    return host.next(ServerMessage.Go.class);
  }

  static void finish(TestSocket socket, ServerMessage.Go go) {
    socket.move(
        go.race(), 0, Bot.script(go.boards(), 3, new SplittableRandom(1)).steps().toString());
    socket.next(
        ServerMessage.Finished.class,
        finished ->
            finished.race().equals(go.race()) && finished.player().equals(socket.welcome().you()));
  }

  /** Those fields of each element, with a dash for one that is absent. */
  static List<String> rows(JsonNode array, String... fields) {
    return StreamSupport.stream(array.spliterator(), false)
        .map(
            row ->
                String.join(" ", Stream.of(fields).map(key -> row.path(key).asText("-")).toList()))
        .toList();
  }

  static String refusal(TestServer.Answer answer) {
    return answer.status() + " " + answer.field("code");
  }
}
