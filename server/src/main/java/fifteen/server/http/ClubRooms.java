package fifteen.server.http;

import static java.util.concurrent.CompletableFuture.completedFuture;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.RoomView.MemberView;
import fifteen.protocol.reason.Reason;
import fifteen.server.club.Club;
import fifteen.server.club.ClubRole;
import fifteen.server.cluster.Directory;
import fifteen.server.hub.Visitor;
import fifteen.server.store.ClubStore;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Clubs' rooms, as the clubs' routes need them. */
final class ClubRooms {
  record Presence(String code, Phase phase, List<Name> present) {}

  record Watching(String code, String key) {}

  record OwnClub(String id, String name, ClubRole role, @Nullable String room) {}

  private final ClubStore clubs;
  private final Directory rooms;

  ClubRooms(ClubStore clubs, Directory rooms) {
    this.clubs = clubs;
    this.rooms = rooms;
  }

  /** The people in a room that the visitor may make a club of. */
  CompletableFuture<List<String>> peopleHostedBy(String code, Visitor visitor) {
    return rooms
        .view(code, visitor)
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

  /** Each with its room's code, if that is open. */
  List<OwnClub> clubsOf(String person) {
    return clubs.clubsOf(person).stream()
        .map(
            club ->
                new OwnClub(
                    club.id(), club.name(), club.role(), rooms.clubRoom(club.id()).orElse(null)))
        .toList();
  }

  CompletableFuture<Optional<Presence>> presence(Club club) {
    return rooms
        .clubRoom(club.id())
        .map(rooms::view)
        .orElse(completedFuture(Optional.empty()))
        .exceptionally(moving -> Optional.empty())
        .thenApply(found -> found.map(ClubRooms::presenceIn));
  }

  /** What it takes to watch the club's room, if that is open. */
  CompletableFuture<Optional<Watching>> watching(Club club) {
    return rooms
        .clubRoom(club.id())
        .map(code -> rooms.watchKey(code).thenApply(key -> key.map(it -> new Watching(code, it))))
        .orElse(completedFuture(Optional.empty()));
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
