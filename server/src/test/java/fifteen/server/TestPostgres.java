package fifteen.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fifteen.server.store.Postgres;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A throwaway PostgreSQL on a free port. Where none is installed, the test is skipped. */
public final class TestPostgres implements AutoCloseable {
  private static final boolean AS_ROOT = System.getProperty("user.name").equals("root");
  private static final AtomicInteger DATABASES = new AtomicInteger();
  private static TestPostgres shared;

  private final Path programs = programs();
  private final Path folder;
  private final int port;
  private final Thread atExit = new Thread(this::remove);

  private TestPostgres() throws IOException {
    folder = Files.createTempDirectory("fifteen-postgres");
    if (AS_ROOT) {
      Files.setOwner(
          folder,
          folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
    }
    Runtime.getRuntime().addShutdownHook(atExit);
    run(
        "initdb",
        "--username=fifteen",
        "--auth=trust",
        "--encoding=UTF8",
        "--locale=C",
        "--no-sync");
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = probe.getLocalPort();
    }
    Files.writeString(
        folder.resolve("data/postgresql.auto.conf"),
        """
        port = %d
        listen_addresses = '127.0.0.1'
        unix_socket_directories = ''
        fsync = off
        shared_buffers = 32MB
        """
            .formatted(port));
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
    run("pg_ctl", "stop", "--mode=fast");
  }

  /** Stops it with no goodbye to its clients and no checkpoint. */
  public void crash() {
    run("pg_ctl", "stop", "--mode=immediate");
  }

  /** The same data, on the same port. */
  public void startAgain() {
    run("pg_ctl", "start", "--log=" + folder.resolve("log"));
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(atExit);
    remove();
  }

  private void remove() {
    if (Files.exists(folder.resolve("data/postmaster.pid"))) {
      crash();
    }
    FileUtils.deleteQuietly(folder.toFile());
  }

  /** PostgreSQL refuses to run as root. */
  private void run(String program, String... arguments) {
    var command = new ArrayList<String>();
    if (AS_ROOT) {
      command.addAll(List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"));
    }
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("PGDATA", folder.resolve("data").toString());
    builder.environment().remove("PGPORT");
    try {
      Process process = builder.start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.onExit().join().exitValue()).as("%s: %s", command, output).isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Debian keeps the server's programs off the PATH. */
  private static Path programs() {
    File[] versions = requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
    Optional<Path> found =
        Stream.concat(
                Stream.of(System.getenv("PATH").split(File.pathSeparator)).map(Path::of),
                Stream.of(versions).map(version -> version.toPath().resolve("bin")))
            .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
            .findFirst();
    assumeTrue(
        found.isPresent() || "true".equals(System.getenv("CI")), "PostgreSQL is not installed");
    return found.orElseThrow(() -> new AssertionError("PostgreSQL is not installed"));
  }
}
