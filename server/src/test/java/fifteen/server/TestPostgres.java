package fifteen.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fifteen.server.store.Postgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;

/** A throwaway PostgreSQL on a free port. Where none is installed, the test is skipped. */
public final class TestPostgres implements AutoCloseable {
  private static final AtomicInteger DATABASES = new AtomicInteger();
  private static TestPostgres shared;

  private final Path folder;
  private final int port;
  private final Thread atExit = new Thread(this::remove);

  private TestPostgres() throws IOException {
    folder = Files.createTempDirectory("fifteen-postgres");
    Runtime.getRuntime().addShutdownHook(atExit);
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = probe.getLocalPort();
    }
    startAgain();
  }

  /** The address of a new, empty database, on an instance that all tests share. */
  public static synchronized String freshUrl() {
    if (shared == null) {
      shared = start();
    }
    String name = "test" + DATABASES.incrementAndGet();
    Postgres.parse(shared.url())
        .jdbi("test")
        .useHandle(db -> db.execute("CREATE DATABASE " + name));
    return shared.url().replaceFirst("postgres$", name);
  }

  /** An instance of the test's own, to stop and start. */
  public static TestPostgres start() {
    try {
      return new TestPostgres();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String url() {
    return "postgresql://fifteen:unused@127.0.0.1:" + port + "/postgres";
  }

  public void stop() {
    run("stop");
  }

  /** Stops it with no goodbye to its clients and no checkpoint. */
  public void crash() {
    run("crash");
  }

  /** The same data, on the same port. */
  public void startAgain() {
    run("start");
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(atExit);
    remove();
  }

  private void remove() {
    crash();
    FileUtils.deleteQuietly(folder.toFile());
  }

  private void run(String command) {
    var script =
        new ProcessBuilder("src/test/postgres", command, folder.toString(), String.valueOf(port));
    try {
      Process process = script.redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      int status = process.onExit().join().exitValue();
      assumeTrue(
          status != 127 || "true".equals(System.getenv("CI")), "PostgreSQL is not installed");
      assertThat(status).as("%s: %s", command, output).isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
