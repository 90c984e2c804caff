package fifteen.server;

import fifteen.server.cluster.Cluster;
import fifteen.server.cluster.Directory;
import fifteen.server.cluster.LeasedStore;
import fifteen.server.cluster.Node;
import fifteen.server.cluster.Nodes;
import fifteen.server.cluster.SingleNode;
import fifteen.server.http.WebServer;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Metrics;
import fifteen.server.hub.SystemClock;
import fifteen.server.hub.Threads;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.loop.EventLoops;
import fifteen.server.review.SolverService;
import fifteen.server.store.Forgetting;
import fifteen.server.store.Leases;
import fifteen.server.store.Store;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A running server: its parts, started in order and stopped in order. */
public final class FifteenServer implements AutoCloseable {
  private final int cores = Runtime.getRuntime().availableProcessors();
  private final EventLoops loops = new EventLoops(cores);
  private final SystemClock clock = new SystemClock(loops);
  private final Store store;
  private final Hub hub;
  private final Node node;
  private final Nodes nodes;
  private final Directory rooms;
  private final Forgetting forgetting;
  private final SolverService solver;
  private final WebServer web;

  private FifteenServer(Config config) {
    var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    var metrics = new Metrics(meters);
    store =
        config
            .database()
            .map(database -> new Store(database, clock, meters))
            .orElseGet(() -> new Store(config.data(), clock, meters));
    Optional<LeasedStore> leased =
        config.database().map(database -> new LeasedStore(store, new Leases(database)));
    hub =
        new Hub(
            config.limits(),
            clock,
            new SecureRandom(),
            new Dealers(Threads.pool("dealer", 2), Threads.pool("bots", 2)),
            Threads.pool("watchers", cores),
            Threads.pool("backlog", cores),
            leased.isPresent() ? leased.get() : store,
            metrics);
    node = new Node(hub, store.clubs());
    nodes = leased.isPresent() ? new Cluster(node, leased.get()) : new SingleNode(node);
    rooms = new Directory(nodes, hub.failedAttempts());
    forgetting =
        store.forgetting(new Forgetting.LiveRooms(this::forgetInRooms, rooms::forgetGhosts));
    solver = new SolverService(config.data());
    web =
        new WebServer(
            config.site(),
            config.password(),
            config.adminPassword(),
            config.limits(),
            new WebServer.Backend(
                hub, loops, store, nodes, rooms, forgetting, solver, metrics, scraper(meters)));
  }

  /** Returns once the server is ready, with its stored rooms back. */
  public static FifteenServer start(Config config) {
    var server = new FifteenServer(config);
    try {
      server.loops.start(server.hub.pressure()::readingWorked);
      server.hub.start();
      server.node.refreshAll();
      config.keepRaces().ifPresent(server::keepRacesFor);
      server.tidyPeople();
      server.web.start();
      server.nodes.start(() -> config.site().nodeUrl(config.nodeUrl(), server.port()));
      server.store.clubs().start();
      return server;
    } catch (RuntimeException e) {
      server.close();
      throw e;
    }
  }

  public int port() {
    return web.port();
  }

  @Override
  public void close() {
    nodes.stop();
    clock.close();
    web.close();
    loops.close();
    solver.close();
    forgetting.close();
    store.close();
  }

  private CompletableFuture<?> forgetInRooms(String person) {
    store.clubs().changes().sweep();
    return rooms.forget(person);
  }

  private void tidyPeople() {
    clock.every(
        Duration.ofSeconds(5),
        () -> {
          var unused = forgetting.resume();
        });
    clock.every(
        Duration.ofDays(1),
        () -> {
          var unused = store.people().dropAbsent();
        });
  }

  private void keepRacesFor(Duration age) {
    clock.every(
        Duration.ofHours(1),
        () -> {
          var unused = store.forgetRacesOlderThan(age);
        });
  }

  /** The JVM's own meters load much of JMX, so they wait until somebody asks. */
  private static Supplier<String> scraper(PrometheusMeterRegistry meters) {
    var bound = new AtomicBoolean();
    return () -> {
      if (!bound.getAndSet(true)) {
        Stream.of(
                new JvmMemoryMetrics(),
                new JvmThreadMetrics(),
                new FileDescriptorMetrics(),
                new ProcessorMetrics())
            .forEach(binder -> binder.bindTo(meters));
      }
      return meters.scrape();
    };
  }
}
