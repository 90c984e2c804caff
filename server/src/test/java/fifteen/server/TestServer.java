package fifteen.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A real server on a free loopback port, with the per-address limits lifted unless a test sets
 * them.
 */
public final class TestServer implements AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final Map<String, String> environment = new HashMap<>();
  private FifteenServer server;

  private TestServer() {}

  /** {@code variables} are written like {@code FIFTEEN_PASSWORD=secret}. */
  public static TestServer start(Path data, String... variables) {
    var test = new TestServer();
    test.environment.putAll(
        Map.of(
            "FIFTEEN_HOST",
            "127.0.0.1",
            "FIFTEEN_PORT",
            "0",
            "FIFTEEN_DATA",
            data.toString(),
            "FIFTEEN_ROOMS_PER_MINUTE",
            "0",
            "FIFTEEN_SOCKETS_PER_ADDRESS",
            "0"));
    for (String variable : variables) {
      String[] pair = variable.split("=", 2);
      test.environment.put(pair[0], pair[1]);
    }
    test.startAgain();
    return test;
  }

  /** After {@link #close}: the same data, on the same port. */
  public void startAgain() {
    server = FifteenServer.start(Config.from(environment));
    environment.put("FIFTEEN_PORT", String.valueOf(server.port()));
  }

  public int port() {
    return Integer.parseInt(environment.get("FIFTEEN_PORT"));
  }

  public String url(String path) {
    return "http://127.0.0.1:" + port() + path;
  }

  public Answer get(String path, String... headers) {
    return send(HttpRequest.newBuilder(URI.create(url(path))), headers);
  }

  /** Single quotes in {@code json} stand for double ones. */
  public Answer post(String path, String json, String... headers) {
    return send(
        HttpRequest.newBuilder(URI.create(url(path)))
            .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"'))),
        headers);
  }

  public Answer delete(String path, String... headers) {
    return send(HttpRequest.newBuilder(URI.create(url(path))).DELETE(), headers);
  }

  /** Sends bytes that an HTTP client would not, and reads until the server closes. */
  public String raw(byte[] request) throws IOException {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port())) {
      socket.setSoTimeout(20_000);
      socket.getOutputStream().write(request);
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  /** Makes a room, and returns its code. */
  public String room(String settings) {
    Answer answer = post("/api/rooms", settings);
    assertThat(answer.status()).as(answer.body()).isEqualTo(201);
    return answer.field("code");
  }

  public TestSocket connect(String code, String... headers) {
    return TestSocket.open(
        HTTP, URI.create("ws://127.0.0.1:" + port() + "/ws/rooms/" + code), headers);
  }

  public TestSocket join(String code, String name) {
    return connect(code).join("'name':'" + name + "'");
  }

  /** The value of one line of {@code /metrics}, named with its labels. */
  public double metric(String name) {
    return get("/metrics")
        .body()
        .lines()
        .filter(line -> line.startsWith(name + " "))
        .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
        .sum();
  }

  @Override
  public void close() {
    if (server != null) {
      server.close();
      server = null;
    }
  }

  private static Answer send(HttpRequest.Builder request, String[] headers) {
    if (headers.length > 0) {
      request.headers(headers);
    }
    return new Answer(HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join());
  }

  public record Answer(HttpResponse<String> response) {
    public int status() {
      return response.statusCode();
    }

    public String body() {
      return response.body();
    }

    public String header(String name) {
      return response.headers().firstValue(name).orElse("");
    }

    public JsonNode json() {
      try {
        return new ObjectMapper().readTree(body());
      } catch (JsonProcessingException e) {
        throw new AssertionError("Not JSON: " + body(), e);
      }
    }

    public String field(String key) {
      return json().path(key).asText();
    }
  }
}
