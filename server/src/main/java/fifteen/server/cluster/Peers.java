package fifteen.server.cluster;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.Json;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.hub.Futures;
import fifteen.server.hub.Threads;
import fifteen.server.hub.Visitor;
import fifteen.server.room.Secrets;
import fifteen.server.store.Leases;
import fifteen.server.store.RoomStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Requests and sockets to other nodes, and the form that they take on the way. */
public final class Peers {
  public static final String REQUEST_PATH = "nodes/requests";
  public static final String SOCKET_PATH = "nodes/rooms/";

  /**
   * Holds a digest of the receiver's epoch, under the secret that only the database's users know.
   */
  public static final String TOKEN_HEADER = "Fifteen-Node";

  public static final String VISITOR_HEADER = "Fifteen-Visitor";

  /** One of the two is given. */
  private record Reply(@Nullable JsonNode answers, ServerMessage.@Nullable Failure refusal) {}

  private static final Logger LOG = LoggerFactory.getLogger(Peers.class);
  private static final Duration TIMEOUT = Duration.ofSeconds(3);
  private static final JsonMapper JSON =
      Json.mapper().rebuild().registerSubtypes(Request.class.getPermittedSubclasses()).build();

  private final String secret;
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .connectTimeout(TIMEOUT)
          .executor(Threads.pool("peers", Runtime.getRuntime().availableProcessors()))
          .build();

  private final Cache<Long, Boolean> warned =
      Caffeine.newBuilder().maximumSize(100).expireAfterWrite(Duration.ofMinutes(1)).build();

  Peers(String secret) {
    this.secret = secret;
  }

  String tokenFor(long epoch) {
    return Secrets.digest(secret, "node|" + epoch);
  }

  /** Fails with a {@link Refusal}: the node's own, or one that says to try again. */
  <T> CompletableFuture<List<T>> ask(
      Leases.Holder node, @Nullable String room, Request<T> request) {
    if (node.late()) {
      return CompletableFuture.failedFuture(RoomStore.roomMoving());
    }
    HttpRequest post =
        HttpRequest.newBuilder(
                node.url().resolve(REQUEST_PATH + (room == null ? "" : "?room=" + room)))
            .header(TOKEN_HEADER, tokenFor(node.epoch()))
            .timeout(TIMEOUT)
            .POST(HttpRequest.BodyPublishers.ofByteArray(write(request)))
            .build();
    return http.sendAsync(post, HttpResponse.BodyHandlers.ofByteArray())
        .orTimeout(2 * TIMEOUT.toSeconds(), SECONDS)
        .handle(
            (response, failure) -> {
              if (response == null || response.statusCode() != HTTP_OK) {
                warn(node, response == null ? Futures.cause(failure) : response);
                throw RoomStore.roomMoving();
              }
              return answersIn(read(response.body(), Reply.class), request);
            });
  }

  CompletableFuture<WebSocket> connect(
      Leases.Holder node, String code, Visitor visitor, WebSocket.Listener listener) {
    String url = node.url().resolve(SOCKET_PATH + code).toString();
    return http.newWebSocketBuilder()
        .header(TOKEN_HEADER, tokenFor(node.epoch()))
        .header(VISITOR_HEADER, Base64.getEncoder().encodeToString(write(visitor)))
        .connectTimeout(TIMEOUT)
        .buildAsync(URI.create(url.replaceFirst("^http", "ws")), listener)
        .whenComplete(
            (socket, failure) -> {
              if (failure != null) {
                warn(node, Futures.cause(failure));
              }
            });
  }

  public static Visitor readVisitor(String header) {
    return read(Base64.getDecoder().decode(header), Visitor.class);
  }

  static Request<?> readRequest(byte[] body) {
    return read(body, Request.class);
  }

  static byte[] reply(List<?> answers) {
    return write(new Reply(JSON.valueToTree(answers), null));
  }

  static byte[] reply(Refusal refusal) {
    return write(new Reply(null, refusal.toMessage()));
  }

  private void warn(Leases.Holder node, Object cause) {
    if (warned.asMap().putIfAbsent(node.epoch(), true) == null) {
      LOG.warn(
          "The node at {} did not answer ({}). If it is running, check its FIFTEEN_NODE_URL.",
          node.url(),
          cause.toString());
    }
  }

  private static <T> List<T> answersIn(Reply reply, Request<T> request) {
    if (reply.refusal != null) {
      throw new Refusal(reply.refusal);
    }
    TypeFactory types = JSON.getTypeFactory();
    JavaType answer =
        types.findTypeParameters(types.constructType(request.getClass()), Request.class)[0];
    return JSON.convertValue(reply.answers, types.constructCollectionType(List.class, answer));
  }

  private static byte[] write(Object value) {
    try {
      return JSON.writeValueAsBytes(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static <T> T read(byte[] json, Class<T> type) {
    try {
      return JSON.readValue(json, type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
