package fifteen.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.record.RaceRecord;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PeopleTest extends OnBothDatabases {

  private volatile Instant now = Instant.parse("2027-01-08T19:30:00Z");

  @Test
  void aRaceCountsOnceAndGoesWithItsRecord() {
    try (Store store = open()) {
      String ana = add(store, "Ana").person().id();
      for (String race : List.of("old", "old", "deleted")) {
        store
            .save(Samples.ended(won(race, 9_000, Settings.DEFAULT), Map.of("p0", ana), false))
            .join();
      }
      now = now.plus(Duration.ofDays(2));
      store
          .save(Samples.ended(won("new", 12_000, Settings.DEFAULT), Map.of("p0", ana), false))
          .join();
      assertThat(racesOf(store, ana)).containsExactly("new", "deleted", "old");
      assertThat(store.people().bests(ana))
          .containsExactly(new PersonRaces.Best("4x4", 9_000, "old"));

      data.deleteRace("deleted");
      assertThat(racesOf(store, ana)).containsExactly("new", "old");
      store.forgetRacesOlderThan(Duration.ofDays(1)).join();
      assertThat(racesOf(store, ana)).containsExactly("new");
      assertThat(store.people().bests(ana))
          .containsExactly(new PersonRaces.Best("4x4", 12_000, "new"));
    }
  }

  @Test
  void onlyAFullShuffleThatNobodyChoseIsABest() {
    try (Store store = open()) {
      var ana = Map.of("p0", add(store, "Ana").person().id());
      Settings usual = Settings.DEFAULT;
      store.save(Samples.ended(won("chosen", 1, usual), ana, true)).join();
      store
          .save(Samples.ended(won("walk", 2, usual.with(Setting.DEAL, Deal.WALK)), ana, false))
          .join();
      store
          .save(
              Samples.ended(won("relay", 3, usual.with(Setting.FORMAT, Format.RELAY)), ana, false))
          .join();
      store.save(Samples.ended(Samples.record("unfinished", 5), ana, false)).join();
      store.save(Samples.ended(won("fair", 9_000, usual), ana, false)).join();
      store
          .save(Samples.ended(won("small", 4_000, usual.with(Setting.WIDTH, 3)), ana, false))
          .join();
      assertThat(store.people().bests(ana.get("p0")))
          .map(PersonRaces.Best::race)
          .containsExactly("small", "fair");
    }
  }

  @Test
  void aVisitIsWrittenOnceADay() {
    try (Store store = open()) {
      People.Added ana = add(store, "Ana");
      now = now.plus(Duration.ofHours(23));
      assertThat(seenAfterVisit(store, ana)).isEqualTo(ana.person().seenAt());
      now = now.plus(Duration.ofHours(2));
      assertThat(seenAfterVisit(store, ana)).isEqualTo(now);
    }
  }

  @Test
  void aYearWithoutAVisitOrAClubDropsAPerson() throws IOException {
    try (Store store = open()) {
      People.Added absent = add(store, "Ana");
      People.Added visitor = add(store, "Ben");
      People.Added member = add(store, "Cy");
      store
          .clubs()
          .changes()
          .create(new Name("Club"), ZoneId.of("UTC"), member.person().id(), List.of())
          .join();
      for (int race = 0; race < 30; race++) {
        store
            .save(
                Samples.ended(
                    Samples.record("r" + race, 1), Map.of("p0", absent.person().id()), false))
            .join();
      }
      now = now.plus(Duration.ofDays(364));
      seenAfterVisit(store, visitor);
      store.people().dropAbsent().join();
      assertThat(data.count("people")).isEqualTo(3);

      now = now.plus(Duration.ofDays(3));
      store.people().dropAbsent().join();
      assertThat(store.people().withKey(absent.key())).isEmpty();
      assertThat(List.of(visitor, member))
          .allMatch(kept -> store.people().withKey(kept.key()).isPresent());
      assertThat(data.count("person_races")).isZero();
      assertThat(Samples.readWhole(store, "r0")).isEqualTo(Samples.record("r0", 1));
    }
  }

  private Store open() {
    return data.open(() -> now);
  }

  private static People.Added add(Store store, String name) {
    return store.people().add(new Name(name)).join();
  }

  /** The rename waits behind whatever the visit has queued. */
  private static Instant seenAfterVisit(Store store, People.Added visitor) {
    Person person = store.people().withKey(visitor.key()).orElseThrow();
    store.people().rename(person.id(), person.name()).join();
    return store.people().withKey(visitor.key()).orElseThrow().seenAt();
  }

  private static List<String> racesOf(Store store, String person) {
    return store.people().races(person, Long.MAX_VALUE).races().stream()
        .map(PersonRaces.Race::id)
        .toList();
  }

  private static RaceRecord won(String id, int timeMs, Settings settings) {
    RaceRecord base = Samples.record(id, 1);
    RaceRecord.RecordedRacer racer = base.players().get(0);
    var winner =
        new RaceRecord.RecordedRacer(
            racer.id(),
            racer.name(),
            Status.FINISHED,
            1,
            timeMs,
            racer.steps(),
            racer.times(),
            false,
            false);
    return new RaceRecord(
        base.version(),
        id,
        base.startedAt(),
        base.seed(),
        settings,
        base.boards(),
        false,
        List.of(winner));
  }
}
