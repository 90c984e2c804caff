package fifteen.server.store;

import static fifteen.server.store.Samples.ended;
import static fifteen.server.store.Samples.idle;
import static fifteen.server.store.Samples.increment;
import static fifteen.server.store.Samples.large;
import static fifteen.server.store.Samples.racing;
import static fifteen.server.store.Samples.readWhole;
import static fifteen.server.store.Samples.record;
import static fifteen.server.store.Samples.room;
import static fifteen.server.store.Samples.script;
import static fifteen.server.store.Samples.whole;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.Name;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Script;
import fifteen.server.club.ClubRole;
import fifteen.server.room.Attribution;
import fifteen.server.room.RoomUpdate;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stores of two nodes, on one PostgreSQL database. */
class TwoStoresTest {
  private static final int ROUNDS = 20;

  private TestDatabase data;
  private Store one;
  private Store two;
  private Handle db;

  @BeforeEach
  void startAtOnce(@TempDir Path folder) {
    data = new TestDatabase.Shared(folder);
    CompletableFuture<Store> other = CompletableFuture.supplyAsync(data::open);
    one = data.open();
    two = other.join();
    db = data.connect();
  }

  @AfterEach
  void close() {
    db.close();
    one.close();
    two.close();
  }

  @Test
  void aNodeWithoutItsEpochChangesNothing() {
    long epoch = addNode();
    FencedRooms rooms = one.fencedBy(epoch);
    for (String code : List.of("A", "B")) {
      db.execute("INSERT INTO leases (code, epoch) VALUES (?, ?)", code, epoch);
      assertThat(rooms.save(whole(1, code, idle())).join()).isTrue();
    }
    assertThat(rooms.delete("B").join()).isTrue();
    assertThat(two.room("B")).isEmpty();

    db.execute("DELETE FROM nodes");
    assertThat(
            List.of(
                rooms.save(increment(2, "A", racing())),
                rooms.save(whole(2, "A", racing(), record("small", 5))),
                rooms.save(whole(2, "A", racing(), large("large"))),
                rooms.delete("A")))
        .noneMatch(CompletableFuture::join);
    assertThat(two.room("A").orElseThrow().state()).isEqualTo(idle());
    assertThat(data.count("races") + data.count("race_pieces")).isZero();
    assertThat(db.select("SELECT code FROM leases").mapTo(String.class).list())
        .containsExactly("A");
  }

  @Test
  void anEpochOutlastsAWriteThatIsUnderWayAndOtherNodesDoNotWait() {
    FencedRooms rooms = one.fencedBy(addNode());
    rooms.save(whole(1, "A", idle())).join();
    db.execute("BEGIN; SELECT 1 FROM rooms FOR UPDATE");
    CompletableFuture<Boolean> held = rooms.save(increment(2, "A", racing()));
    await()
        .until(
            () ->
                data.count(
                        "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")
                    > 0);

    assertThat(data.count("(SELECT 1 FROM nodes FOR UPDATE SKIP LOCKED) AS deletable")).isZero();
    assertThat(two.save(whole(1, "B", idle())).join()).isTrue();
    db.execute("ROLLBACK");
    assertThat(held.join()).isTrue();
  }

  @Test
  void aClubIsHandedOverOnlyOnce() {
    List<String> people = List.of(add("Ana"), add("Ben"), add("Cy"));
    String id = club(people);
    for (int round = 0; round < ROUNDS; round++) {
      String owner =
          db.select("SELECT person FROM club_members WHERE role = 'owner'")
              .mapTo(String.class)
              .one();
      List<String> heirs = people.stream().filter(person -> !person.equals(owner)).toList();
      assertThat(
              List.of(
                  one.clubs().changes().giveRole(id, owner, heirs.get(0), ClubRole.OWNER),
                  two.clubs().changes().giveRole(id, owner, heirs.get(1), ClubRole.OWNER)))
          .map(change -> change.handle((done, refusal) -> refusal == null).join())
          .containsExactlyInAnyOrder(true, false);
    }
  }

  @Test
  void aDailyBoardTriedOnBothAtOnceCountsOnce() {
    List<String> people = IntStream.range(0, ROUNDS).mapToObj(n -> add("P" + n)).toList();
    String id = club(people);
    // In opposite orders, so that each node comes to need a row that the other has.
    var saves = new ArrayList<CompletableFuture<Boolean>>();
    data.holdWriter(db);
    for (int n = 0; n < ROUNDS; n++) {
      saves.add(one.save(attempt("A", id, people.get(n))));
      saves.add(two.save(attempt("B", id, people.get(ROUNDS - 1 - n))));
    }
    db.execute("ROLLBACK");
    assertThat(saves).allMatch(CompletableFuture::join);
    assertThat(data.count("daily_attempts")).isEqualTo(ROUNDS);
  }

  @Test
  void aScriptThatOneDropsAsTheOtherTakesItUpIsKept() {
    Map<String, Script> ghost = Map.of("m1", script(10, 1));
    for (int round = 0; round < ROUNDS; round++) {
      one.save(whole(1, room("A", idle(), ghost, List.of()))).join();
      two.save(whole(1, "B", idle())).join();
      assertThat(
              List.of(
                  two.save(whole(2, room("B", idle(), ghost, List.of()))),
                  one.save(whole(2, "A", idle()))))
          .allMatch(CompletableFuture::join);
      assertThat(one.room("B").orElseThrow().scripts()).isEqualTo(ghost);
    }
  }

  @Test
  void aNodeThatStartsLeavesWhatAnotherIsStillWriting() {
    db.execute("INSERT INTO race_pieces VALUES ('old', 1, '')");
    data.abandonParts(db);
    db.execute("INSERT INTO race_pieces VALUES ('new', 1, '')");
    db.execute("INSERT INTO room_runs VALUES (1, 'A', 0, 0, '')");
    try (Store third = data.open()) {
      await().until(() -> data.count("race_pieces WHERE race = 'old'") == 0);
      assertThat(List.of("race_pieces", "room_runs")).allMatch(table -> data.count(table) == 1);
      assertThat(List.of(one, two)).allMatch(other -> other.secret().equals(third.secret()));
    }
  }

  @Test
  void forgettingWaitsForEveryNodeAndOutlivesTheOneThatBegan() throws IOException {
    String person = add("Racer 0");
    one.save(ended(record("race", 5), Map.of("p0", person), false)).join();
    var cutOff =
        new Forgetting.LiveRooms(
            id -> CompletableFuture.failedFuture(new IOException()), keys -> completedFuture(true));
    try (Forgetting first = one.forgetting(cutOff);
        Forgetting second = two.forgetting(ForgettingTest.NO_ROOMS)) {
      first.begin(person, false).join();
      first.finish(person).join();
      assertThat(data.count("forgotten")).isOne();

      db.execute("UPDATE rewriter SET holder = 'a dead node', held_until = 'infinity'");
      second.resume().join();
      assertThat(readWhole(two, "race").players().get(0).name()).hasToString("Racer 0");

      db.execute("UPDATE rewriter SET held_until = now()");
      second.resume().join();
      assertThat(readWhole(one, "race").players().get(0).name()).isEqualTo(Forgetting.NAME);
      assertThat(data.count("forgotten")).isZero();
    }
  }

  private long addNode() {
    return db.select("INSERT INTO nodes (url, renewed_at) VALUES ('', now()) RETURNING epoch")
        .mapTo(long.class)
        .one();
  }

  private String add(String name) {
    return one.people().add(new Name(name)).join().person().id();
  }

  private String club(List<String> people) {
    return two.clubs()
        .changes()
        .create(new Name("Club"), ZoneId.of("UTC"), people.get(0), people)
        .join();
  }

  private static RoomUpdate attempt(String code, String club, String person) {
    RaceRecord record = record(code + person, 1);
    String day = record.startedAt().substring(0, 10);
    return new RoomUpdate.Whole(
        1,
        room(code, idle(), Map.of(), List.of()),
        List.of(record),
        List.of(new Attribution(record.id(), Map.of("p0", person), club, day, false, false)),
        true);
  }
}
