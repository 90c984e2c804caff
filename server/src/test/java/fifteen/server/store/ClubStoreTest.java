package fifteen.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Setup;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RaceRecord.RecordedRacer;
import fifteen.protocol.record.Times;
import fifteen.server.club.Club;
import fifteen.server.club.Period;
import fifteen.server.room.Attribution;
import fifteen.server.room.Ownership;
import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClubStoreTest extends OnBothDatabases {
  private static final int MANY = 2 * StandingsCache.RACES_A_TURN + 1;

  private volatile Instant now = Instant.parse("2026-05-01T12:00:00Z");
  private Store store;
  private String ana;
  private String ben;
  private String id;

  @BeforeEach
  void open() {
    store = data.open(() -> now);
    ana = store.people().add(new Name("Ana")).join().person().id();
    ben = store.people().add(new Name("Ben")).join().person().id();
    id = store.clubs().changes().create(new Name("A"), ZoneId.of("UTC"), ana, List.of(ben)).join();
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void aRaceOrAnAttemptThatIsSavedTwiceCountsOnce() {
    for (int time = 0; time < 2; time++) {
      assertThat(save("race", null).join()).isTrue();
      assertThat(save("attempt", "2026-05-01").join()).isTrue();
    }
    assertThat(save("second-try", "2026-05-01").join()).isTrue();
    assertThat(save("too-late", "2026-04-30").join()).isTrue();
    assertThat(anasWins()).isOne();
    assertThat(data.count("club_results")).isEqualTo(2);
    assertThat(data.count("daily_attempts")).isOne();
    assertThat(club().requireMember(ana).streak().days()).isOne();
  }

  @Test
  void aResultThatCannotBeWrittenTakesItsRecordWithIt() {
    try (Handle db = data.connect()) {
      db.execute("ALTER TABLE club_results RENAME TO elsewhere");
      assertThat(save("race", null).join()).isFalse();
      db.execute("ALTER TABLE elsewhere RENAME TO club_results");
    }
    assertThat(store.race("race")).isEmpty();
    assertThat(save("race", null).join()).isTrue();
    assertThat(anasWins()).isOne();
  }

  @Test
  void aLargeClubIsCountedAgainAfterAVoidEvenIfTheServerStoppedFirst() {
    saveMany();
    assertThat(anasWins()).isEqualTo(MANY);
    store.clubs().changes().setVoid(id, ana, "race-0", true).join();
    assertThat(anasWins()).isEqualTo(MANY - 1);
    store.clubs().changes().setVoid(id, ana, "race-1", true).join();
    store.close();
    store = data.open(() -> now);
    store.clubs().start();
    assertThat(anasWins()).isEqualTo(MANY - 2);
  }

  @Test
  void racesThatGrowTooOldLeaveTheTableAndTheDaysResults() {
    save("old", null).join();
    save("attempt", "2026-05-01").join();
    now = now.plus(Duration.ofDays(3));
    save("new", null).join();
    assertThat(anasWins()).isEqualTo(2);
    store.forgetRacesOlderThan(Duration.ofDays(2)).join();
    assertThat(anasWins()).isOne();
    assertThat(data.count("club_results")).isEqualTo(2);
    assertThat(data.count("daily_attempts")).isZero();
  }

  @Test
  void aDeletedClubLeavesNoRowsAndGainsNone() {
    saveMany();
    save("attempt", "2026-05-01").join();
    store.clubs().changes().delete(id, ana).join();
    assertThat(save("late", null).join()).isTrue();
    await().atMost(Duration.ofSeconds(60)).until(() -> data.count("deleted_clubs") == 0);
    assertThat(
            List.of("club_members", "club_racers", "club_races", "club_results", "daily_attempts"))
        .allMatch(table -> data.count(table) == 0);
  }

  @Test
  void textIsFoundAndSortedByItsBytes() {
    List<String> names = List.of("Zoe", "ana", "Émile", "😀 O'Neil\\");
    for (String name : List.of(names.get(2), names.get(1), names.get(3), names.get(0))) {
      String person = store.people().add(new Name(name)).join().person().id();
      store.clubs().changes().join(id, person).join();
      store.clubs().changes().remove(id, ana, person).join();
      assertThat(store.clubs().tracesOf(person))
          .containsExactly(new MemberTables.Trace("A", true, null, 0));
    }
    assertThat(store.clubs().blocked(club())).map(MemberTables.Blocked::name).isEqualTo(names);
    assertThat(store.clubs().find(id + "\0")).isEmpty();
    assertThat(store.race("\0\ud800")).isEmpty();
  }

  private Club club() {
    return store.clubs().require(id);
  }

  private int anasWins() {
    store.clubs().counted(club()).join();
    return store.clubs().standings(club()).join().table(club(), Period.ALL).get(0).wins();
  }

  private void saveMany() {
    IntStream.range(0, MANY)
        .mapToObj(i -> save("race-" + i, null))
        .toList()
        .forEach(CompletableFuture::join);
  }

  /** Ana wins: alone on a daily board, else against Ben. */
  private CompletableFuture<Boolean> save(String race, String dailyDate) {
    var seed = new Seed(race);
    List<RecordedRacer> racers =
        dailyDate == null ? List.of(racer("a", 1), racer("b", 2)) : List.of(racer("a", 1));
    var record =
        new RaceRecord(
            1,
            race,
            now.toString(),
            seed,
            Settings.DEFAULT,
            Settings.DEFAULT.course(seed),
            false,
            racers);
    Map<String, String> people = dailyDate == null ? Map.of("a", ana, "b", ben) : Map.of("a", ana);
    var room =
        new SavedRoom("ROOM", RoomState.of(Setup.DEFAULT, Ownership.NONE), Map.of(), List.of(), 0);
    return store.save(
        new RoomUpdate.Whole(
            1,
            room,
            List.of(record),
            List.of(new Attribution(race, people, id, dailyDate, false, false)),
            true));
  }

  private static RecordedRacer racer(String id, int place) {
    return new RecordedRacer(
        id,
        new Name(id),
        Status.FINISHED,
        place,
        place,
        new Steps("L"),
        new Times(new int[] {place}),
        false,
        false);
  }
}
