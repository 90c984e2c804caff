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

  @Test
  void aClustersNodesShareTheirSettingsAndOnlyCaddyIsPublished() throws Exception {
    JsonNode services =
        config(
                "COMPOSE_FILE=docker-compose.cluster.yml",
                "FIFTEEN_DATABASE_PASSWORD=sesame",
                "FIFTEEN_KEEP_DAYS=30")
            .path("services");
    for (String name : List.of("node1", "node2")) {
      JsonNode settings = services.path(name).path("environment");
      assertThat(settings.path("FIFTEEN_NODE_URL").asText()).isEqualTo("http://" + name + ":8015");
      assertThat(settings.path("FIFTEEN_DATABASE").asText()).contains(":sesame@postgres/");
      assertThat(settings.path("FIFTEEN_KEEP_DAYS").asText()).isEqualTo("30");
      assertThat(settings.path("FIFTEEN_TRUSTED_PROXIES").asText()).contains("172.16.0.0/12");
      assertThat(services.path(name).path("read_only").asBoolean()).isTrue();
    }
    assertThat(services.findParents("ports")).containsExactly(services.path("caddy"));
    assertThat(services.findParents("profiles")).isEmpty();
    assertThat(services.at("/caddy/environment/FIFTEEN_SITE").asText()).isEqualTo(":80");
  }

  private JsonNode config(String... lines) throws IOException, InterruptedException {
    Files.write(folder.resolve(".env"), List.of(lines));
    for (String file : List.of("docker-compose.yml", "docker-compose.cluster.yml")) {
      Files.writeString(folder.resolve(file), Files.readString(Path.of("..", file)));
    }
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
