package fifteen.server.store.form;

import static fifteen.server.store.form.Values.each;
import static fifteen.server.store.form.Values.ifPresent;

import fifteen.server.room.Club;
import fifteen.server.room.Ownership;
import fifteen.server.room.RoomState;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whose a room is, whom it refuses, and who stands behind the names in its past races. */
record PeopleForm(
    @Nullable String owner,
    @Nullable ClubForm club,
    boolean handedOver,
    List<String> blocked,
    List<Appearance> appearances) {
  static final PeopleForm NONE = new PeopleForm(null, null, false, List.of(), List.of());

  /** Absent where there is nothing to say. */
  static @Nullable PeopleForm of(RoomState state) {
    var form =
        new PeopleForm(
            state.ownership().owner(),
            ifPresent(state.ownership().club(), ClubForm::of),
            state.handedOver(),
            state.blocked(),
            each(state.appearances(), at -> new Appearance(at.race(), at.member(), at.person())));
    return form.equals(NONE) ? null : form;
  }

  Ownership toOwnership() {
    return new Ownership(owner, ifPresent(club, ClubForm::toClub));
  }

  List<RoomState.Appearance> toAppearances() {
    return each(appearances, at -> new RoomState.Appearance(at.race, at.member, at.person));
  }

  record Appearance(String race, String member, @Nullable String person) {}

  record Daily(String date, Long closesAt) {}

  record ClubForm(
      String id, String name, List<String> admins, List<String> blocked, @Nullable Daily daily) {
    static ClubForm of(Club club) {
      return new ClubForm(
          club.id(),
          club.name(),
          club.admins().stream().sorted().toList(),
          club.blocked().stream().sorted().toList(),
          ifPresent(club.daily(), day -> new Daily(day.date(), day.closesAt())));
    }

    Club toClub() {
      return new Club(
          id,
          name,
          Set.copyOf(admins),
          Set.copyOf(blocked),
          ifPresent(daily, day -> new Club.Daily(day.date, day.closesAt)));
    }
  }
}
