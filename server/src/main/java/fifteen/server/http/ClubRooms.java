package fifteen.server.http;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.toSet;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.RoomView.MemberView;
import fifteen.protocol.reason.Reason;
import fifteen.server.club.Club;
import fifteen.server.club.ClubRole;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Visitor;
import fifteen.server.room.Ownership;
import fifteen.server.store.ClubStore;
import fifteen.server.store.MemberTables;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Opens clubs' rooms, and keeps them in step with what is stored. Reading a club and telling its
 * rooms is done under one lock, so that an older state cannot overtake a newer one.
 */
public final class ClubRooms {
  record Presence(String code, Phase phase, List<Name> present) {}

  record Watching(String code, String key) {}

  record OwnClub(String id, String name, ClubRole role, @Nullable String room) {}

  private final ClubStore clubs;
  private final Hub hub;

  public ClubRooms(ClubStore clubs, Hub hub) {
    this.clubs = clubs;
    this.hub = hub;
  }

  /** For the start: the last process may have died between storing a change and telling a room. */
  public void refreshAll() {
    refreshWhere(room -> true);
  }

  /** For a person who is forgotten, whose clubs have gone to others or been deleted. */
  public void refreshOwnedBy(String person) {
    refreshWhere(room -> person.equals(room.owner()));
  }

  private void refreshWhere(Predicate<Ownership> matches) {
    hub.clubRooms().values().stream()
        .filter(matches)
        .map(ClubRooms::clubOf)
        .distinct()
        .forEach(this::refresh);
  }

  /** Gives the club as it is now. The rooms of one that is gone are closed. */
  synchronized Optional<Club> refresh(String id) {
    Optional<Club> found = clubs.find(id);
    found.ifPresentOrElse(this::tellRooms, () -> hub.closeClub(id));
    return found;
  }

  synchronized CompletableFuture<String> open(String id, Visitor visitor) {
    Club club = clubs.require(id);
    return hub.openClubRoom(club.ownership(blocked(club)), clubs.setup(club), visitor);
  }

  synchronized CompletableFuture<String> openDaily(String id, LocalDate day, Visitor visitor) {
    Club club = clubs.require(id);
    return hub.openClubRoom(
        club.dailyOwnership(requireNonNull(visitor.person()), day, blocked(club)),
        clubs.dailySetup(club, day),
        visitor);
  }

  /** The people in a room that the visitor may make a club of. */
  CompletableFuture<List<String>> peopleHostedBy(String code, Visitor visitor) {
    return hub.view(code, visitor)
        .thenApply(
            room -> {
              if (room.club() != null) {
                throw new Refusal(ErrorCode.NOT_ALLOWED, Reason.ROOM_HAS_CLUB);
              }
              if (!isHost(room, visitor)) {
                throw new Refusal(ErrorCode.NOT_ALLOWED, Reason.CLUB_NEEDS_HOST);
              }
              return room.members().stream()
                  .map(MemberView::person)
                  .filter(Objects::nonNull)
                  .toList();
            });
  }

  synchronized void adopt(String code, String id) {
    Club club = clubs.require(id);
    if (hub.clubRoom(id).isEmpty() && !hub.clubRooms().containsKey(code)) {
      hub.adopt(code, club.ownership(Set.of()));
    }
  }

  /** Each with its room's code, if that is open. */
  List<OwnClub> clubsOf(String person) {
    return clubs.clubsOf(person).stream()
        .map(
            club ->
                new OwnClub(
                    club.id(), club.name(), club.role(), hub.clubRoom(club.id()).orElse(null)))
        .toList();
  }

  CompletableFuture<Optional<Presence>> presence(Club club) {
    return hub.clubRoom(club.id())
        .map(hub::viewOf)
        .orElse(completedFuture(Optional.empty()))
        .thenApply(found -> found.map(ClubRooms::presenceIn));
  }

  /** What it takes to watch the club's room, if that is open. */
  CompletableFuture<Optional<Watching>> watching(Club club) {
    return hub.clubRoom(club.id())
        .map(code -> hub.watchKeyOf(code).thenApply(key -> key.map(it -> new Watching(code, it))))
        .orElse(completedFuture(Optional.empty()));
  }

  /** The id of the club whose room that is, unless the room has a password. */
  CompletableFuture<Optional<String>> clubOfUnlocked(String code) {
    Optional<String> club = Optional.ofNullable(hub.clubRooms().get(code)).map(ClubRooms::clubOf);
    return hub.viewOf(code)
        .thenApply(found -> found.filter(room -> !room.locked()).flatMap(room -> club));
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

  private static String clubOf(Ownership room) {
    return requireNonNull(room.club()).id();
  }

  private static boolean isHost(RoomView room, Visitor visitor) {
    return room.members().stream()
        .anyMatch(
            member ->
                member.id().equals(room.host())
                    && Objects.equals(member.person(), visitor.person()));
  }

  private static Presence presenceIn(RoomView room) {
    return new Presence(
        room.code(),
        room.phase(),
        room.members().stream()
            .filter(member -> member.connected() && !member.bot())
            .map(MemberView::name)
            .toList());
  }
}
