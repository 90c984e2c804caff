package fifteen.server.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.puzzle.Board;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.limits.Guesses;
import fifteen.server.room.Club;
import fifteen.server.room.Room;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * What a node can be asked about its own rooms. Each answers with a list, so that several nodes'
 * answers can be joined. Nodes of two releases meet during an upgrade, so fields may only be added.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Request<T> {
  CompletableFuture<List<T>> answer(Node node);

  /** Whether rooms that no node runs just now must be loaded first. */
  default boolean needsEveryRoom() {
    return false;
  }

  record View(String code) implements Request<RoomView> {
    @Override
    public CompletableFuture<List<RoomView>> answer(Node node) {
      return node.hub().ask(code, Room::view);
    }
  }

  record WatchKey(String code) implements Request<String> {
    @Override
    public CompletableFuture<List<String>> answer(Node node) {
      return node.hub().ask(code, Room::watchKey);
    }
  }

  /** The id of the room's club, unless the room has a password. */
  record ClubOfUnlocked(String code) implements Request<String> {
    @Override
    public CompletableFuture<List<String>> answer(Node node) {
      return node.hub()
          .ask(
              code,
              room -> Optional.ofNullable(room.view().locked() ? null : room.ownership().club()))
          .thenApply(clubs -> clubs.stream().flatMap(Optional::stream).map(Club::id).toList());
    }
  }

  record Close(String code) implements Request<String> {
    @Override
    public CompletableFuture<List<String>> answer(Node node) {
      return completedFuture(node.hub().closeRoom(code) ? List.of(code) : List.of());
    }
  }

  record ListRooms() implements Request<RoomSummary> {
    @Override
    public CompletableFuture<List<RoomSummary>> answer(Node node) {
      return node.hub().askAll(room -> RoomSummary.of(room.view()));
    }

    @Override
    public boolean needsEveryRoom() {
      return true;
    }
  }

  record MeasureLoad() implements Request<Hub.Load> {
    @Override
    public CompletableFuture<List<Hub.Load>> answer(Node node) {
      return completedFuture(List.of(node.hub().load()));
    }
  }

  record IsRacing(Board board) implements Request<Boolean> {
    @Override
    public CompletableFuture<List<Boolean>> answer(Node node) {
      return node.hub()
          .askAll(room -> room.isRacing(board))
          .thenApply(rooms -> List.of(rooms.contains(true)));
    }
  }

  record OpenClubRoom(String club, @Nullable String day, Visitor visitor)
      implements Request<String> {
    @Override
    public CompletableFuture<List<String>> answer(Node node) {
      return node.open(club, day == null ? null : LocalDate.parse(day), visitor)
          .thenApply(List::of);
    }
  }

  record Adopt(String code, String club) implements Request<Void> {
    @Override
    public CompletableFuture<List<Void>> answer(Node node) {
      node.adopt(code, club);
      return completedFuture(List.of());
    }
  }

  record RefreshClub(String club) implements Request<Void> {
    @Override
    public CompletableFuture<List<Void>> answer(Node node) {
      node.refresh(club);
      return completedFuture(List.of());
    }
  }

  record Forget(String person) implements Request<Void> {
    @Override
    public CompletableFuture<List<Void>> answer(Node node) {
      return node.forget(person).thenApply(stored -> List.of());
    }

    @Override
    public boolean needsEveryRoom() {
      return true;
    }
  }

  record ForgetGhosts(Set<String> ghostKeys) implements Request<Void> {
    @Override
    public CompletableFuture<List<Void>> answer(Node node) {
      return node.hub().forgetGhosts(ghostKeys).thenApply(stored -> List.of());
    }

    @Override
    public boolean needsEveryRoom() {
      return true;
    }
  }

  record CountGuesses(List<Guesses.Wrong> guesses) implements Request<Void> {
    @Override
    public CompletableFuture<List<Void>> answer(Node node) {
      guesses.forEach(node.hub().guesses()::countFromElsewhere);
      return completedFuture(List.of());
    }
  }

  /** Gives up a room that nobody is in. The answer is the address that pays for its memory. */
  record HandOver(String code) implements Request<String> {
    @Override
    public CompletableFuture<List<String>> answer(Node node) {
      return node.hub().dropIfDeserted(code);
    }
  }
}
