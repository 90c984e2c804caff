package fifteen.server;

import fifteen.server.http.ClubRooms;
import fifteen.server.http.WebServer;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Metrics;
import fifteen.server.hub.SystemClock;
import fifteen.server.hub.Threads;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.loop.EventLoops;
import fifteen.server.review.SolverService;
import fifteen.server.store.Forgetting;
import fifteen.server.store.Store;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.security.SecureRandom;
import java.time.Duration;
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
  private final ClubRooms clubRooms;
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
    hub =
        new Hub(
            config.limits(),
            clock,
            new SecureRandom(),
            new Dealers(Threads.pool("dealer", 2), Threads.pool("bots", 2)),
            Threads.pool("watchers", cores),
            Threads.pool("backlog", cores),
            store,
            metrics);
    clubRooms = new ClubRooms(store.clubs(), hub);
    forgetting = store.forgetting(new Forgetting.LiveRooms(this::forgetInRooms, hub::forgetGhosts));
    solver = new SolverService(config.data());
    web =
        new WebServer(
            config.site(),
            config.password(),
            config.adminPassword(),
            config.limits(),
            new WebServer.Backend(
                hub, loops, store, clubRooms, forgetting, solver, metrics, scraper(meters)));
  }

  /** Returns once the server is ready, with its stored rooms back. */
  public static FifteenServer start(Config config) {
    var server = new FifteenServer(config);
    try {
      server.loops.start(server.hub.pressure()::readingWorked);
      server.hub.start();
      server.clubRooms.refreshAll();
      config.keepRaces().ifPresent(server::keepRacesFor);
      server.tidyPeople();
      server.web.start();
      server.hub.listening();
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
    hub.close();
    clock.close();
    web.close();
    loops.close();
    solver.close();
    forgetting.close();
    store.close();
  }

  private CompletableFuture<?> forgetInRooms(String person) {
    clubRooms.refreshOwnedBy(person);
    store.clubs().changes().sweep();
    return hub.forget(person);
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
