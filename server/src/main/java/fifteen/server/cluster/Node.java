package fifteen.server.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import fifteen.server.club.Club;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Visitor;
import fifteen.server.room.Ownership;
import fifteen.server.store.ClubStore;
import fifteen.server.store.MemberTables;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * This server's rooms, kept in step with their clubs. Reading a club and telling its rooms is done
 * under one lock, so that an older state cannot overtake a newer one.
 */
public final class Node {
  private final Hub hub;
  private final ClubStore clubs;
  private Iterator<String> unchecked = Collections.emptyIterator();

  public Node(Hub hub, ClubStore clubs) {
    this.hub = hub;
    this.clubs = clubs;
  }

  /** For the start: the last process may have died between storing a change and telling a room. */
  public void refreshAll() {
    refreshWhere(room -> true);
  }

  /** Takes the clubs in turn, since a node that was out of reach has missed their changes. */
  synchronized void refreshNext() {
    if (!unchecked.hasNext()) {
      unchecked = clubsWhere(room -> true).iterator();
    }
    if (unchecked.hasNext()) {
      refresh(unchecked.next());
    }
  }

  Hub hub() {
    return hub;
  }

  /** The person's clubs have gone to others or been deleted, so their rooms are told first. */
  CompletableFuture<?> forget(String person) {
    refreshWhere(room -> person.equals(room.owner()));
    return hub.forget(person);
  }

  /** The rooms of a club that is gone are closed. */
  synchronized void refresh(String clubId) {
    clubs.find(clubId).ifPresentOrElse(this::tellRooms, () -> hub.closeClub(clubId));
  }

  /** Opens the club's room, or with a day, the visitor's try at that day's board. */
  synchronized CompletableFuture<String> open(
      String clubId, @Nullable LocalDate day, Visitor visitor) {
    Club club = clubs.require(clubId);
    return day == null
        ? hub.openClubRoom(club.ownership(blocked(club)), clubs.setup(club), visitor)
        : hub.openClubRoom(
            club.dailyOwnership(requireNonNull(visitor.person()), day, blocked(club)),
            clubs.dailySetup(club, day),
            visitor);
  }

  synchronized void adopt(String code, String clubId) {
    Club club = clubs.require(clubId);
    if (hub.clubRoom(clubId).isEmpty() && !hub.clubRooms().containsKey(code)) {
      hub.adopt(code, club.ownership(Set.of()));
    }
  }

  private void refreshWhere(Predicate<Ownership> matches) {
    clubsWhere(matches).forEach(this::refresh);
  }

  private List<String> clubsWhere(Predicate<Ownership> matches) {
    return hub.clubRooms().values().stream()
        .filter(matches)
        .map(room -> requireNonNull(room.club()).id())
        .distinct()
        .toList();
  }

  private void tellRooms(Club club) {
    Set<String> blocked = blocked(club);
    hub.updateClub(club.ownership(blocked));
    for (Ownership room : hub.clubRooms().values()) {
      var daily = room.daily();
      String player = room.owner();
      if (room.isOf(club.id()) && daily != null && player != null) {
        hub.updateClub(club.dailyOwnership(player, LocalDate.parse(daily.date()), blocked));
      }
    }
  }

  private Set<String> blocked(Club club) {
    return clubs.blocked(club).stream().map(MemberTables.Blocked::id).collect(toSet());
  }
}
