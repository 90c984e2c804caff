package fifteen.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What compose makes of a {@code .env} file. It needs no Docker engine. */
class ComposeTest {
  @TempDir Path folder;

  @Test
  void singleQuotesKeepAPasswordWhole() throws Exception {
    // The printed configuration writes a dollar sign twice.
    assertThat(
            config("FIFTEEN_PASSWORD='$e same #1'")
                .at("/services/fifteen/environment/FIFTEEN_PASSWORD")
                .asText())
        .isEqualTo("$$e same #1");
  }

  @Test
  void aCdnIsTrustedByBothCaddyAndTheServer() throws Exception {
    JsonNode services =
        config("FIFTEEN_DOMAIN=race.example", "FIFTEEN_CDN_RANGES='192.0.2.0/24 2001:db8::/32'")
            .path("services");
    assertThat(services.at("/caddy/environment/FIFTEEN_CDN_RANGES").asText())
        .isEqualTo("192.0.2.0/24 2001:db8::/32");
    assertThat(services.at("/fifteen/environment/FIFTEEN_TRUSTED_PROXIES").asText().split("[ ,]"))
        .contains("172.16.0.0/12", "fc00::/7", "192.0.2.0/24", "2001:db8::/32");
  }

  @Test
  void ipv6IsRoutedOnlyWhenAskedFor() throws Exception {
    String routed = "/networks/default/enable_ipv6";
    assertThat(config().at(routed).asBoolean()).isFalse();
    assertThat(config("FIFTEEN_IPV6=true").at(routed).asBoolean()).isTrue();
  }

  private JsonNode config(String... lines) throws IOException, InterruptedException {
    Files.write(folder.resolve(".env"), List.of(lines));
    Files.writeString(
        folder.resolve("docker-compose.yml"), Files.readString(Path.of("../docker-compose.yml")));
    String script =
        """
        if docker compose version >/dev/null 2>&1; then set docker compose; else set docker-compose; fi
        "$@" --profile https config --format json""";
    Process compose = new ProcessBuilder("sh", "-c", script).directory(folder.toFile()).start();
    JsonNode config = new ObjectMapper().readTree(compose.getInputStream());
    assumeTrue(compose.waitFor() != 127, "Docker Compose is not installed");
    assertThat(compose.exitValue()).isZero();
    return config;
  }
}
