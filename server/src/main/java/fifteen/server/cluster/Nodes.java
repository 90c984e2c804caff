package fifteen.server.cluster;

import fifteen.server.hub.SocketListener;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.room.Ownership;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** The servers that run rooms. Its methods may wait for the database, but for no node. */
public interface Nodes {
  /** Begins, once other nodes could reach this one at {@code url}. */
  void start(Supplier<URI> url);

  /** Asks the node that runs the room. The answer is empty if there is no such room. */
  <T> CompletableFuture<List<T>> ask(String code, Request<T> request);

  /** Asks the node that runs a club's room, or this one. See {@link Ownership#keyOf}. */
  <T> CompletableFuture<List<T>> askOrOpen(String key, Request<T> request);

  /** One answer for each node. That of a node that cannot be reached fails. */
  <T> List<CompletableFuture<List<T>>> askAll(Request<T> request);

  Optional<String> clubRoom(String clubId);

  /** Call this during a handshake, where it may wait briefly for a node too. */
  Function<Connection, SocketListener> route(String code, Visitor visitor);

  void stop();
}
