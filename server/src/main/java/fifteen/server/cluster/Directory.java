package fifteen.server.cluster;

import fifteen.protocol.message.RoomView;
import fifteen.protocol.puzzle.Board;
import fifteen.server.hub.Futures;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.limits.FailedAttempts;
import fifteen.server.room.Ownership;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** What routes can ask of rooms, whichever node runs them. */
public final class Directory {
  private final Nodes nodes;
  private final FailedAttempts failedAttempts;

  public Directory(Nodes nodes, FailedAttempts failedAttempts) {
    this.nodes = nodes;
    this.failedAttempts = failedAttempts;
  }

  /** For the server's own use: it counts against no limit on guessing. */
  public CompletableFuture<Optional<RoomView>> view(String code) {
    return first(nodes.ask(code, new Request.View(code)));
  }

  public CompletableFuture<RoomView> view(String code, Visitor visitor) {
    failedAttempts.allowLookUp(visitor);
    return view(code)
        .thenApply(room -> room.orElseThrow(() -> failedAttempts.unknownRoom(visitor, code)));
  }

  public CompletableFuture<Optional<String>> watchKey(String code) {
    return first(nodes.ask(code, new Request.WatchKey(code)));
  }

  /** The id of the club whose room that is, unless the room has a password. */
  public CompletableFuture<Optional<String>> clubOfUnlocked(String code) {
    return first(nodes.ask(code, new Request.ClubOfUnlocked(code)));
  }

  /** Ends a room and closes its sockets. False if there is no such room. */
  public CompletableFuture<Boolean> close(String code) {
    return first(nodes.ask(code, new Request.Close(code))).thenApply(Optional::isPresent);
  }

  public CompletableFuture<List<RoomSummary>> list() {
    return askReachable(new Request.ListRooms());
  }

  public CompletableFuture<Hub.Load> load() {
    return askReachable(new Request.MeasureLoad())
        .thenApply(loads -> loads.stream().reduce(Hub.Load.NONE, Hub.Load::plus));
  }

  public CompletableFuture<Boolean> isBeingRaced(Board board) {
    return askReachable(new Request.IsRacing(board)).thenApply(answers -> answers.contains(true));
  }

  public Optional<String> clubRoom(String clubId) {
    return nodes.clubRoom(clubId);
  }

  /** Gives the code of the club's room. It is made if there is none. */
  public CompletableFuture<String> openClubRoom(String clubId, Visitor visitor) {
    return open(new Request.OpenClubRoom(clubId, null, visitor));
  }

  /** Gives the code of the visitor's try at that day's board. It is made if there is none. */
  public CompletableFuture<String> openDailyRoom(String clubId, LocalDate day, Visitor visitor) {
    return open(new Request.OpenClubRoom(clubId, day.toString(), visitor));
  }

  /** Makes a room the club's, unless either already has one. */
  public CompletableFuture<?> adopt(String code, String clubId) {
    return nodes.ask(code, new Request.Adopt(code, clubId));
  }

  /** Brings the club's rooms up to date. A room that is loaded later reads its club then. */
  public CompletableFuture<List<Void>> refreshClub(String clubId) {
    return askReachable(new Request.RefreshClub(clubId));
  }

  /** Completes once every room has stored the change, and fails if one could not be told. */
  public CompletableFuture<?> forget(String person) {
    return Futures.all(nodes.askAll(new Request.Forget(person)));
  }

  /** Like {@link #forget}, for after records have lost a name. */
  public CompletableFuture<?> forgetGhosts(Set<String> ghostKeys) {
    return Futures.all(nodes.askAll(new Request.ForgetGhosts(ghostKeys)));
  }

  private CompletableFuture<String> open(Request.OpenClubRoom request) {
    String key = Ownership.keyOf(request.club(), request.day(), request.visitor().person());
    return nodes.askOrOpen(key, request).thenApply(codes -> codes.get(0));
  }

  private <T> CompletableFuture<List<T>> askReachable(Request<T> request) {
    return Futures.all(
            nodes.askAll(request).stream()
                .map(answer -> answer.exceptionally(unreachable -> List.of()))
                .toList())
        .thenApply(answers -> answers.stream().flatMap(List::stream).toList());
  }

  private static <T> CompletableFuture<Optional<T>> first(CompletableFuture<List<T>> answers) {
    return answers.thenApply(found -> found.stream().findFirst());
  }
}
