package fifteen.server.cluster;

import fifteen.server.hub.Hub;
import fifteen.server.hub.SocketListener;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.delivery.Connection;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** A server with a database of its own, which runs every room. */
public final class SingleNode implements Nodes {
  private final Node node;
  private final Hub hub;

  public SingleNode(Node node) {
    this.node = node;
    hub = node.hub();
  }

  @Override
  public void start(Supplier<URI> url) {
    hub.listening();
  }

  @Override
  public <T> CompletableFuture<List<T>> ask(String code, Request<T> request) {
    return request.answer(node);
  }

  @Override
  public <T> CompletableFuture<List<T>> askOrOpen(String key, Request<T> request) {
    return request.answer(node);
  }

  @Override
  public <T> List<CompletableFuture<List<T>>> askAll(Request<T> request) {
    return List.of(request.answer(node));
  }

  @Override
  public Optional<String> clubRoom(String clubId) {
    return hub.clubRoom(clubId);
  }

  @Override
  public Function<Connection, SocketListener> route(String code, Visitor visitor) {
    return connection -> hub.connect(connection, code, visitor);
  }

  @Override
  public void stop() {
    hub.close();
  }
}
