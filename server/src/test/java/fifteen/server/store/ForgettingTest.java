package fifteen.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Verifier;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;

class ForgettingTest extends OnBothDatabases {
  static final Forgetting.LiveRooms NO_ROOMS =
      new Forgetting.LiveRooms(person -> completedFuture(true), keys -> completedFuture(true));

  @Test
  void theNameLeavesRecordsRoomsAndTheDisk() throws IOException {
    try (var server = data.startServer()) {
      var ben = TestPerson.named(server, "Benedikta");
      List<String> races = List.of(ben.raceAlone(), ben.raceAlone());
      String room = server.room("{}");
      TestSocket seat = ben.join(room);
      byte[] packed = firstPiece(races.get(0));
      assertThat(data.bytes()).contains("Benedikta", new String(packed, ISO_8859_1));

      var answer = ben.delete("/api/me");
      assertThat(answer.status()).isEqualTo(204);
      assertThat(answer.header("Set-Cookie")).startsWith("fifteen_key=;").contains("1970");
      assertThat(ben.get("/api/me").status()).isEqualTo(401);
      assertThat(server.get("/api/rooms/" + room).body()).doesNotContain("Benedikta");
      for (String race : races) {
        RaceRecord record = recordOn(server, race);
        assertThat(names(record)).containsExactly("Someone");
        assertThat(Verifier.faults(record)).isEmpty();
      }
      assertThat(data.bytes().contains("Benedikta")).as("the name is on the disk").isFalse();
      assertThat(data.bytes().contains(new String(packed, ISO_8859_1)))
          .as("the old record is on the disk")
          .isFalse();
      seat.closeCode();
    }
  }

  @Test
  void theirGhostsLoseTheNameToo() throws IOException {
    try (var server = data.startServer()) {
      var ben = TestPerson.named(server, "Benedikta");
      String ghosts = "/api/races/" + ben.raceAlone() + "/ghosts";
      String room = server.post(ghosts, "").field("code");
      TestSocket cy = server.join(room, "Cy");
      cy.send("{'type':'settings','settings':{'countdownSeconds':0}}");
      cy.send("{'type':'start'}");
      String rematch = cy.next(ServerMessage.Go.class).race();
      cy.next(ServerMessage.Finished.class);
      cy.move(rematch, 0, "L");
      cy.next(ServerMessage.Results.class);
      assertThat(names(recordOn(server, rematch))).contains("Benedikta");
      assertThat(ben.get("/api/me/races").json().get("races"))
          .as("a ghost's race is not theirs")
          .hasSize(1);

      ben.delete("/api/me");
      assertThat(names(recordOn(server, rematch))).containsExactlyInAnyOrder("Someone", "Cy");
      assertThat(Stream.of(room, server.post(ghosts, "").field("code")))
          .allSatisfy(
              code ->
                  assertThat(server.get("/api/rooms/" + code).body())
                      .contains("Someone")
                      .doesNotContain("Benedikta"));
      assertThat(data.bytes().contains("Benedikta")).as("the name is on the disk").isFalse();
    }
  }

  @Test
  void aServerThatDiedHalfWayFinishesAfterItsStart() throws IOException {
    TestPerson ben;
    String race;
    try (var server = data.startServer()) {
      ben = TestPerson.named(server, "Benedikta");
      race = ben.raceAlone();
    }
    try (Store store = data.open();
        Forgetting forgetting = store.forgetting(NO_ROOMS)) {
      forgetting.begin(ben.id(), false).join();
    }
    assertThat(data.bytes()).contains("Benedikta");

    try (var server = data.startServer()) {
      await().atMost(Duration.ofSeconds(30)).until(() -> data.count("forgotten") == 0);
      assertThat(names(recordOn(server, race))).containsExactly("Someone");
      assertThat(data.bytes().contains("Benedikta")).as("the name is on the disk").isFalse();
    }
  }

  @Test
  void aLargeRecordThatArrivesLateIsRewrittenWhole() throws IOException {
    RaceRecord record = Samples.large("late");
    try (Store store = data.open();
        Forgetting forgetting = store.forgetting(NO_ROOMS)) {
      String person = store.people().add(new Name("Racer 1")).join().person().id();
      forgetting.begin(person, false).join();
      forgetting.finish(person).join();
      store.save(Samples.ended(record, Map.of("p1", person), false)).join();
      int pieces = data.count("race_pieces");

      forgetting.resume().join();
      assertThat(
              new String(store.race("late").orElseThrow().json().readAllBytes(), UTF_8)
                  .equals(Codec.write(record).replace("Racer 1", "Someone")))
          .as("only the name has changed")
          .isTrue();
      assertThat(data.count("race_pieces")).isEqualTo(pieces).isPositive();
      assertThat(data.count("forgotten")).isZero();
    }
    try (Store store = data.open()) {
      store.forgetRacesOlderThan(Duration.ofDays(1)).join();
      assertThat(names(Samples.readWhole(store, "late"))).containsExactly("Racer 0", "Someone");
    }
  }

  @Test
  void aFailedWriteLeavesTheRecordSoundAndIsTriedAgain() throws IOException {
    try (Store store = data.open();
        Forgetting forgetting = store.forgetting(NO_ROOMS);
        Handle db = data.connect()) {
      String person = store.people().add(new Name("Racer 0")).join().person().id();
      store.save(Samples.ended(Samples.large("big"), Map.of("p0", person), false)).join();
      data.refuse(db, "UPDATE", "races", "TRUE");
      forgetting.begin(person, false).join();
      forgetting.finish(person).join();
      assertThat(names(Samples.readWhole(store, "big"))).containsExactly("Racer 0", "Racer 1");

      data.stopRefusing(db);
      forgetting.resume().join();
      assertThat(names(Samples.readWhole(store, "big"))).containsExactly("Someone", "Racer 1");
    }
  }

  private static RaceRecord recordOn(TestServer server, String race) throws IOException {
    return RecordCodec.read(
        new ByteArrayInputStream(server.get("/api/races/" + race).body().getBytes(UTF_8)));
  }

  private static List<String> names(RaceRecord record) {
    return record.players().stream().map(racer -> racer.name().text()).toList();
  }

  private byte[] firstPiece(String race) {
    try (Handle db = data.connect()) {
      return db.select("SELECT record FROM races WHERE id = ?", race).mapTo(byte[].class).one();
    }
  }
}
