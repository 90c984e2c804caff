package fifteen.server.store.form;

import static fifteen.server.store.form.Values.boardTexts;
import static fifteen.server.store.form.Values.constant;
import static fifteen.server.store.form.Values.each;
import static fifteen.server.store.form.Values.ifPresent;
import static fifteen.server.store.form.Values.toCourse;
import static fifteen.server.store.form.Values.word;
import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Seed;
import fifteen.server.room.RoomPassword;
import fifteen.server.room.RoomState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of a room but its steps. Version 2 adds moments, the lag credit, people and the evening, as
 * optional keys.
 */
record StateForm(
    @Nullable Integer version,
    SetupForm setup,
    @Nullable Password lock,
    List<Seat> seats,
    @Nullable String host,
    int everSeated,
    boolean neverJoined,
    @Nullable Long idleSince,
    List<PastRace> races,
    boolean matchOver,
    @Nullable LastRaceForm lastRace,
    @Nullable Running running,
    @Nullable PeopleForm people,
    @Nullable EveningForm evening) {
  static StateForm of(RoomState state) {
    return new StateForm(
        2,
        SetupForm.of(state.setup()),
        ifPresent(state.password(), lock -> new Password(lock.salt(), lock.digest())),
        each(state.seats(), Seat::of),
        state.host(),
        state.everSeated(),
        !state.everJoined(),
        state.idleSince(),
        each(state.races(), PastRace::of),
        state.matchOver(),
        ifPresent(state.lastRace(), LastRaceForm::of),
        ifPresent(state.running(), Running::of),
        PeopleForm.of(state),
        EveningForm.of(state.evening()));
  }

  RoomState toState() {
    PeopleForm known = requireNonNullElse(people, PeopleForm.NONE);
    return new RoomState(
        setup.toSetup(),
        ifPresent(lock, stored -> new RoomPassword(stored.salt, stored.digest)),
        known.toOwnership(),
        known.blocked(),
        each(seats, Seat::toSeat),
        host,
        known.handedOver(),
        everSeated,
        !neverJoined,
        idleSince,
        each(races, PastRace::toView),
        known.toAppearances(),
        matchOver,
        evening == null ? RoomState.Evening.NONE : evening.toEvening(),
        ifPresent(lastRace, LastRaceForm::toView),
        ifPresent(running, Running::toRunning));
  }

  record Password(String salt, String digest) {}

  /** With neither a token nor a level, a ghost. */
  record Seat(
      String id,
      String name,
      String role,
      int wins,
      @Nullable String tokenDigest,
      @Nullable Integer level,
      @Nullable Long awaySince,
      @Nullable String person,
      @Nullable Boolean forfeits) {
    static Seat of(RoomState.Seat seat) {
      return new Seat(
          seat.id(),
          seat.name().text(),
          word(seat.role()),
          seat.wins(),
          seat.tokenDigest(),
          seat.level(),
          seat.awaySince(),
          seat.person(),
          seat.forfeits() ? true : null);
    }

    RoomState.Seat toSeat() {
      return new RoomState.Seat(
          id,
          new Name(name),
          constant(Role.class, role),
          wins,
          tokenDigest,
          level,
          awaySince,
          person,
          forfeits != null);
    }
  }

  record PastRace(
      String id, int number, @Nullable String winner, boolean ghost, @Nullable Integer timeMs) {
    static PastRace of(RoomView.PastRace race) {
      return new PastRace(
          race.id(),
          race.number(),
          ifPresent(race.winner(), Name::text),
          race.ghost(),
          race.timeMs());
    }

    RoomView.PastRace toView() {
      return new RoomView.PastRace(id, number, ifPresent(winner, Name::new), ghost, timeMs);
    }
  }

  record Running(
      String id,
      String startedAt,
      @Nullable Long origin,
      String seed,
      List<String> course,
      boolean interrupted,
      List<Entry> entries,
      @Nullable Boolean chosenBoard) {
    static Running of(RoomState.Running race) {
      return new Running(
          race.id(),
          race.startedAt(),
          race.origin(),
          race.seed().text(),
          boardTexts(race.course()),
          race.interrupted(),
          each(race.entries(), Entry::of),
          race.chosenBoard());
    }

    RoomState.Running toRunning() {
      return new RoomState.Running(
          id,
          startedAt,
          origin,
          new Seed(seed),
          toCourse(course),
          requireNonNullElse(chosenBoard, true),
          interrupted,
          each(entries, Entry::toEntry));
    }
  }

  record Entry(
      String id,
      String name,
      String status,
      @Nullable Integer place,
      boolean ghost,
      @Nullable Integer lagMs,
      @Nullable String person,
      @Nullable HandicapForm handicap) {
    static Entry of(RoomState.Entry entry) {
      return new Entry(
          entry.id(),
          entry.name().text(),
          word(entry.status()),
          entry.place(),
          entry.ghost(),
          entry.lagMs(),
          entry.person(),
          HandicapForm.of(entry.handicap()));
    }

    RoomState.Entry toEntry() {
      return new RoomState.Entry(
          id,
          new Name(name),
          constant(Status.class, status),
          place,
          ghost,
          lagMs,
          person,
          HandicapForm.toHandicap(handicap));
    }
  }
}
