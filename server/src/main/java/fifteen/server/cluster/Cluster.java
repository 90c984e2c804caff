package fifteen.server.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.cluster.Placement.Place;
import fifteen.server.hub.Futures;
import fifteen.server.hub.Hub;
import fifteen.server.hub.SocketListener;
import fifteen.server.hub.Threads;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.room.Ownership;
import fifteen.server.room.Secrets;
import fifteen.server.store.Leases;
import fifteen.server.store.RoomStore;
import fifteen.server.store.StoreException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** This server as one of several nodes. What concerns another node's room is passed on to it. */
public final class Cluster implements Nodes {
  private static final Duration UNCLAIMED_FOR = Duration.ofMinutes(1);
  private static final int LOADS_A_ROUND = 20;
  private static final int GUESSES_A_ROUND = 150; // fit in a request's body
  private static final int TRIES = 4;

  private final Node node;
  private final Hub hub;
  private final LeasedStore store;
  private final Leases leases;
  private final Placement placement;
  private final Peers peers;
  private final Membership membership;
  private final Set<Relay> relays = ConcurrentHashMap.newKeySet();
  private final Executor shortly =
      CompletableFuture.delayedExecutor(100, MILLISECONDS, Threads.pool("cluster", 4));

  /** A crowd that arrives for one room asks for it once. */
  private final Cache<String, Boolean> askedFor =
      Caffeine.newBuilder()
          .initialCapacity(4096)
          .maximumSize(10_000)
          .expireAfterWrite(Duration.ofSeconds(5))
          .build();

  public Cluster(Node node, LeasedStore store) {
    this.node = node;
    this.store = store;
    leases = store.leases();
    hub = node.hub();
    placement = new Placement(node, store, leases);
    peers = new Peers(store.secret());
    membership = new Membership(store, leases, this::dropRooms, this::makeRound);
  }

  @Override
  public void start(Supplier<URI> url) {
    membership.start(url.get());
  }

  @Override
  public <T> CompletableFuture<List<T>> ask(String code, Request<T> request) {
    return retrying(TRIES, () -> askOnce(code, request));
  }

  @Override
  public <T> CompletableFuture<List<T>> askOrOpen(String key, Request<T> request) {
    return retrying(
        TRIES,
        () ->
            leases
                .codeOf(key)
                .map(code -> askOnce(code, request))
                .orElseGet(() -> request.answer(node))
                .thenCompose(
                    opened ->
                        opened.isEmpty()
                            ? failedFuture(RoomStore.roomMoving())
                            : completedFuture(opened)));
  }

  @Override
  public <T> List<CompletableFuture<List<T>>> askAll(Request<T> request) {
    var answers = new ArrayList<CompletableFuture<List<T>>>();
    try {
      otherNodes().forEach(other -> answers.add(peers.ask(other, null, request)));
    } catch (Refusal | StoreException away) {
      answers.add(failedFuture(away));
    }
    answers.add(Futures.attempt(() -> answerHere(request)));
    return answers;
  }

  @Override
  public Optional<String> clubRoom(String clubId) {
    return leases.codeOf(Ownership.keyOf(clubId, null, null));
  }

  @Override
  public Function<Connection, SocketListener> route(String code, Visitor visitor) {
    return route(
        code,
        visitor,
        () -> {
          Place place = placement.find(code);
          if (place instanceof Placement.At at && !at.holder().late()) {
            var unused = askedFor.get(code, asked -> takeIfDeserted(code, at.holder()));
            return placement.find(code);
          }
          return place;
        });
  }

  /** For a socket that another node has passed on, which is not passed on again. */
  public Function<Connection, SocketListener> routeRelayed(String code, Visitor visitor) {
    return route(
            code,
            visitor,
            () -> {
              Place place = placement.find(code);
              if (place instanceof Placement.At) {
                throw RoomStore.roomMoving();
              }
              return place;
            })
        .andThen(RelayedSocket::new);
  }

  public void requireLease() {
    store.requireTerm();
  }

  /** Whether this is the token of a node on the same database. */
  public boolean admits(String token) {
    LeasedStore.Term term = store.term();
    return term != null && Secrets.same(token, peers.tokenFor(term.epoch()));
  }

  /** Answers another node's request, about one room or about all of this node's. */
  public CompletableFuture<byte[]> reply(@Nullable String code, byte[] body) {
    return Futures.attempt(() -> answerPeer(code, Peers.readRequest(body)).thenApply(Peers::reply))
        .exceptionallyCompose(
            failure ->
                Futures.cause(failure) instanceof Refusal refusal
                    ? completedFuture(Peers.reply(refusal))
                    : failedFuture(failure));
  }

  /** Stores the rooms as they stand and frees them, so that other nodes take them up at once. */
  @Override
  public void stop() {
    membership.stop();
    leases.close();
  }

  private <T> CompletableFuture<List<T>> askOnce(String code, Request<T> request) {
    return placement.answer(code, request, holder -> peers.ask(holder, code, request));
  }

  private <T> CompletableFuture<? extends List<?>> answerPeer(
      @Nullable String code, Request<T> request) {
    if (request instanceof Request.HandOver handOver) {
      return completedFuture(placement.handOver(handOver));
    }
    return code == null
        ? answerHere(request)
        : placement.answer(code, request, holder -> failedFuture(RoomStore.roomMoving()));
  }

  private <T> CompletableFuture<List<T>> answerHere(Request<T> request) {
    if (!request.needsEveryRoom()) {
      return request.answer(node);
    }
    LeasedStore.Term term = store.requireTerm();
    placement.loadUnheld(Duration.ZERO, Integer.MAX_VALUE);
    placement.awaitLoads();
    return request
        .answer(node)
        .thenApply(
            answers -> {
              store.requireTerm(term);
              return answers;
            });
  }

  /** A room can move between finding it and asking for it. */
  private <T> CompletableFuture<T> retrying(int tries, Supplier<CompletableFuture<T>> attempt) {
    return Futures.attempt(attempt)
        .exceptionallyCompose(
            failure ->
                tries > 1
                        && Futures.cause(failure) instanceof Refusal refusal
                        && refusal.reason() == Reason.ROOM_MOVING
                    ? completedFuture(tries - 1)
                        .thenComposeAsync(left -> retrying(left, attempt), shortly)
                    : failedFuture(failure));
  }

  private Function<Connection, SocketListener> route(
      String code, Visitor visitor, Supplier<Place> find) {
    Place place;
    try {
      place = find.get();
    } catch (Refusal | StoreException failure) {
      Reason why =
          failure instanceof Refusal refusal && refusal.reason() == Reason.ROOM_MOVING
              ? Reason.ROOM_MOVING
              : Reason.DATABASE_AWAY;
      return connection -> hub.connectOr(why, connection, code, visitor);
    }
    if (place instanceof Placement.At at && !at.holder().late()) {
      return connection -> relay(connection, at.holder(), code, visitor);
    }
    return place instanceof Placement.Nowhere
        ? connection -> hub.connect(connection, code, visitor)
        : connection -> hub.connectOr(Reason.ROOM_MOVING, connection, code, visitor);
  }

  /**
   * The proxy sends all of a room's sockets to one node, which need not be the one that made it.
   */
  private boolean takeIfDeserted(String code, Leases.Holder holder) {
    peers
        .ask(holder, code, new Request.HandOver(code))
        .exceptionally(unreachable -> List.of())
        .join()
        .forEach(maker -> placement.find(code, maker));
    return true;
  }

  private Relay relay(Connection connection, Leases.Holder holder, String code, Visitor visitor) {
    var relay = new Relay(connection, holder.epoch(), relays::remove);
    relays.add(relay);
    relay.open(peers.connect(holder, code, visitor, relay));
    return relay;
  }

  private List<Leases.Holder> otherNodes() {
    long own = store.requireTerm().epoch();
    return leases.nodes().stream().filter(other -> other.epoch() != own).toList();
  }

  private void dropRooms(Reason why) {
    hub.dropRooms(why);
    relays.forEach(relay -> relay.closeWith(why));
  }

  private void makeRound() {
    leases.removeLapsed();
    List<Relay> before = List.copyOf(relays);
    List<Leases.Holder> others = otherNodes();
    Set<Long> epochs = others.stream().map(Leases.Holder::epoch).collect(toSet());
    before.stream()
        .filter(relay -> !epochs.contains(relay.epoch()))
        .forEach(relay -> relay.closeWith(Reason.ROOM_MOVING));

    var guesses = new Request.CountGuesses(hub.guesses().takeUnshared(GUESSES_A_ROUND));
    if (!guesses.guesses().isEmpty()) {
      for (Leases.Holder other : others) {
        var unused = peers.ask(other, null, guesses);
      }
    }
    placement.loadUnheld(UNCLAIMED_FOR, LOADS_A_ROUND);
    node.refreshNext();
  }
}
