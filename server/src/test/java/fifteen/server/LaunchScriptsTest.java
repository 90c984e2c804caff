package fifteen.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.server.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs copies of the scripts, around a jar that points to the classes under test. */
class LaunchScriptsTest {
  @TempDir Path root;

  private record Ended(int status, String output) {}

  @BeforeEach
  void copyScripts() throws IOException {
    for (String file : List.of("run", "server/fifteen", "server/jvm.options")) {
      write(file, Files.readString(Path.of("..", file)).replace("/sys/fs/cgroup", root.toString()));
    }
    write("server/archive-classes", "#!/bin/sh");
    var manifest = new Manifest();
    Attributes main = manifest.getMainAttributes();
    main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    main.put(
        Attributes.Name.CLASS_PATH,
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(joining(" ")));
    new JarOutputStream(Files.newOutputStream(write("server/target/fifteen.jar", "")), manifest)
        .close();
  }

  @ParameterizedTest
  @CsvSource({"-Xss1m, UseSerialGC", "-XX:+UseG1GC, UseG1GC", "-XX:+UseSerialGC, UseSerialGC"})
  void javaOptsMayChooseTheCollector(String options, String collector) throws Exception {
    Ended java = sh("server/fifteen --version", options + " -XX:+PrintCommandLineFlags");
    assertThat(java.output()).contains("-XX:+" + collector, "Fifteen Race");
    assertThat(java.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"-XX:+UseG2GC, UseG2GC", "-Xxm256m, -Xxm256m"})
  void aMistypedOptionStopsTheStartAndIsNamed(String option, String named) throws Exception {
    Ended java = sh("server/fifteen --version", option);
    assertThat(java.output()).contains(named, "JAVA_OPTS").doesNotContain("Fifteen Race");
    assertThat(java.status()).isEqualTo(2);
  }

  @Test
  void theHeapIsHalfOfTheContainersLimit() throws Exception {
    write("memory.max", (512 << 20) + "\n");
    assertThat(sh("server/fifteen --version", "-XX:+PrintCommandLineFlags").output())
        .contains("-XX:MaxHeapSize=" + (256 << 20) + " ");
    write("memory.max", "max\n");
    assertThat(sh("server/fifteen --version", "").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "'', true",
    "serve, true",
    "--port 9000, true",
    "--help, false",
    "--version, false",
    "serve -h, false",
    "deal, false"
  })
  void classesAreArchivedOnlyForServing(String words, boolean archived) throws Exception {
    write("server/archive-classes", "#!/bin/sh\necho archived");
    write("bin/java", "#!/bin/sh\necho ran");
    String output = sh("PATH=$PWD/bin:$PATH ./run " + words, "").output();
    assertThat(output).contains("ran");
    assertThat(output.contains("archived")).isEqualTo(archived);
  }

  @ParameterizedTest
  @CsvSource({
    "v18.20.8, false",
    "v20.9.0, false",
    "v20.19.0, true",
    "v21.7.3, false",
    "v22.11.0, false",
    "v22.12.0, true",
    "v24.0.0, true"
  })
  void aNodeThatCannotBuildIsNamed(String version, boolean builds) throws Exception {
    Files.delete(root.resolve("server/target/fifteen.jar"));
    write("bin/node", "#!/bin/sh\necho " + version);
    write("bin/npm", "#!/bin/sh");
    write("bin/mvn", "#!/bin/sh\necho maven ran; exit 1");
    assertThat(sh("PATH=$PWD/bin:$PATH ./run", "").output())
        .contains(builds ? "maven ran" : "22.12 or later, to build, and found " + version);
  }

  @ParameterizedTest
  @CsvSource({"1.8.0_452-b09, false", "11.0.27+6, false", "17+35, true", "25.0.1+8-LTS, true"})
  void aJavaThatIsTooOldIsNamed(String version, boolean runs) throws Exception {
    String found = "openjdk full version \"" + version + "\"";
    write("bin/java", "#!/bin/sh\necho '" + found + "' \"$@\"");
    assertThat(sh("PATH=$PWD/bin:$PATH server/fifteen deal", "").output())
        .contains(runs ? "fifteen.jar deal" : "needs Java 17 or later, and found " + found);
  }

  /** COPY keeps a file's mode and makes root its owner, and the server is not root. */
  @Test
  void theImageIsReadableFromACloneMadeUnderUmask027() throws Exception {
    String steps =
        Files.readAllLines(Path.of("Dockerfile")).stream()
            .filter(line -> line.matches("(COPY|RUN) .*/app.*"))
            .map(line -> line.replaceFirst("^COPY (--from=jar /src/)?", "cp -p "))
            .map(line -> line.replaceFirst("^RUN ", "").replace("/app", "app"))
            .collect(joining(" && "));
    Ended built = sh("chmod -R o= . && mkdir app && " + steps + " && ls -l app", "");
    assertThat(built.output().lines().filter(line -> line.startsWith("-")))
        .as(built.output())
        .hasSize(4)
        .allMatch(line -> line.startsWith("r-x", 7));
  }

  @ParameterizedTest
  @CsvSource({"'', It has no password", "sesame, It has a password"})
  void theStartSaysWhetherThereIsAPassword(String password, String said) throws Exception {
    var command = new ProcessBuilder("server/fifteen", "--host", "127.0.0.1", "--port", "0");
    command.environment().putAll(Map.of("FIFTEEN_PASSWORD", password, "FIFTEEN_DATA", "data"));
    Process server = command.directory(root.toFile()).start();
    try {
      assertThat(server.inputReader(UTF_8).lines().limit(3).collect(joining("\n")))
          .contains(said)
          .doesNotContain("sesame");
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private Path write(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private Ended sh(String line, String javaOpts) throws IOException, InterruptedException {
    var command = new ProcessBuilder("sh", "-c", line).directory(root.toFile());
    command.environment().put("JAVA_OPTS", javaOpts);
    Process shell = command.redirectErrorStream(true).start();
    String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
    return new Ended(shell.waitFor(), output);
  }
}
