package fifteen.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.Setting;
import fifteen.server.TestServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void dealPrintsTheBoardThatTheSeedNames() {
    assertThat(run("deal", "--size", "3x2", "--seed", "friday")).isZero();
    assertThat(out.toString().strip()).isEqualTo("0 4 5/1 2 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      deal --size 1x99                  | 2 | 2 to 20
      deal --deal mixed                 | 2 | --deal
      dael                              | 2 | dael
      --port eighty                     | 2 | FIFTEEN_PORT
      --trusted-proxies 10.0.0.0/99     | 2 | FIFTEEN_TRUSTED_PROXIES
      --public-url games.example        | 2 | FIFTEEN_PUBLIC_URL
      --public-url http://a:99999       | 2 | FIFTEEN_PUBLIC_URL
      --data pom.xml                    | 2 | FIFTEEN_DATA
      verify no-such-file.json          | 2 | no file
      verify pom.xml                    | 2 | not a race record
      backup --data no-such-folder x.db | 1 | no database
      backup --database postgres://a/b x | 2 | pg_dump
      --database mysql://a/b            | 2 | FIFTEEN_DATABASE
      """)
  void aFailureIsOneClearLineAndAnExitCode(String line, int status, String cause) {
    assertThat(run(line.split(" ", -1))).isEqualTo(status);
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains(cause).doesNotContain("\tat ", "Exception");
  }

  @Test
  void verifySaysHowTheRaceWasWon() {
    assertThat(run("verify", "../protocol/src/test/resources/records/1.json")).isZero();
    assertThat(run("verify", "../protocol/src/test/resources/records/2.json")).isZero();
    assertThat(out.toString().lines())
        .containsExactly(
            "The record is true. Ана won in 1082 ms and 31 steps.",
            "The record is true. Ана won by fewest moves: 1 step, in 2689 ms."
                + " The race had handicaps, and the winner had 1 board, starting 2 s late.");
  }

  @Test
  void dealsHelpGivesTheRangeThatARoomAllows() {
    assertThat(run("deal", "--help")).isZero();
    assertThat(out.toString()).contains(Setting.DEPTH.range().orElseThrow() + " (default 20)");
  }

  @Test
  void aPortInUseIsNamed(@TempDir Path first, @TempDir Path second) {
    try (var server = TestServer.start(first)) {
      assertThat(
              run("--host", "127.0.0.1", "--port", "" + server.port(), "--data", second.toString()))
          .isEqualTo(1);
      assertThat(err.toString())
          .contains("Cannot listen on 127.0.0.1:" + server.port(), "FIFTEEN_PORT");
    }
  }

  @Test
  void healthSaysWhetherTheServerAnswers(@TempDir Path data) throws Exception {
    try (var server = TestServer.start(data)) {
      Map<String, String> environment =
          Map.of("FIFTEEN_HOST", "127.0.0.1", "FIFTEEN_PORT", "" + server.port());
      assertThat(launch(environment, "health").waitFor()).isZero();
      server.close();
      assertThat(launch(environment, "health").waitFor()).isEqualTo(1);
    }
  }

  @Test
  void aSeedSurvivesTheCLocale() throws IOException {
    Process deal =
        launch(
            Map.of("LC_ALL", "C"),
            "deal --size 3x2 --seed \"$(printf '15\\343\\203\\221\\343\\202\\272\\343\\203\\253')\"");
    assertThat(deal.inputReader(UTF_8).readLine()).isEqualTo("3 0 2/4 1 5");
  }

  private int run(String... args) {
    return Main.run(List.of(args), new PrintWriter(out), new PrintWriter(err));
  }

  private static Process launch(Map<String, String> environment, String words) throws IOException {
    var process =
        new ProcessBuilder(
            "sh",
            "-c",
            "exec \"$0\" -cp \"$1\" " + Main.class.getName() + " " + words,
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            System.getProperty("java.class.path"));
    process.environment().putAll(environment);
    return process.start();
  }
}
