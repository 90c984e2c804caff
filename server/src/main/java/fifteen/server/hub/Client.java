package fifteen.server.hub;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.room.Link;
import fifteen.server.room.Room;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** One socket: it limits and parses what arrives, passes it to the room, and minds the silence. */
public final class Client implements Link {
  private static final int JOIN_WITHIN_MS = 10_000;
  private static final int PING_EVERY_MS = 15_000;
  private static final int DEAD_AFTER_MS = 40_000;

  /** Cutting at once could reset the connection before the close frame is read. */
  private static final int CLOSING_MS = 1_000;

  private final Connection wire;
  private final String code;
  private final Visitor visitor;
  private final Rooms rooms;
  private final Clients clients;
  private final Services services;
  private final Bucket messages = bucket(400, 200);

  /** Messages over the limit that are dropped before the socket is closed. */
  private @Nullable Bucket patience;

  private long warnedAt = Long.MIN_VALUE;
  private long pingAt;
  private volatile long heardAt;
  private volatile long joinBy;
  private volatile long cutAt = Long.MAX_VALUE;
  private volatile @Nullable RoomRunner room;

  Client(
      Connection wire,
      String code,
      Visitor visitor,
      Rooms rooms,
      Clients clients,
      Services services) {
    this.wire = wire;
    this.code = code;
    this.visitor = visitor;
    this.rooms = rooms;
    this.clients = clients;
    this.services = services;
    heardAt = services.now();
    // At a random phase, or a crowd that arrived together would be pinged together for ever.
    pingAt = heardAt + ThreadLocalRandom.current().nextInt(PING_EVERY_MS);
    joinBy = heardAt + JOIN_WITHIN_MS;
  }

  public void onText(String text) {
    if (!admit()) {
      return;
    }
    try {
      ClientMessage message = Codec.readClientMessage(text);
      if (message instanceof ClientMessage.Say say) {
        chargeForLength(say.text());
      }
      RoomRunner runner = findRoom();
      if (runner == null) {
        answerWithoutRoom(message);
      } else {
        runner.receive(this, message, heardAt);
      }
    } catch (Refusal refusal) {
      refuse(refusal);
    }
  }

  public void onBinary() {
    if (admit()) {
      refuse(new Refusal(ErrorCode.BAD_MESSAGE, "Send messages as text frames."));
    }
  }

  public void onPingOrPong() {
    admit();
  }

  /** Safe to call twice, and from any thread. */
  public void onClosed() {
    cutAt = Math.min(cutAt, services.now());
    clients.remove(this);
    leaveRoom();
  }

  @Override
  public boolean hasWatchKey() {
    return visitor.hasWatchKey();
  }

  Visitor visitor() {
    return visitor;
  }

  boolean isClosing() {
    return cutAt != Long.MAX_VALUE;
  }

  void joined() {
    joinBy = Long.MAX_VALUE;
  }

  void send(Frames frames) {
    wire.send(frames);
  }

  /** Frees the seat now, without waiting for the other end to answer. */
  void close(CloseCode why) {
    if (!isClosing()) {
      cutAt = services.now() + CLOSING_MS;
      wire.close(why);
      leaveRoom();
    }
  }

  void turnAway(Refusal refusal, CloseCode why) {
    services.metrics().refused(refusal.code());
    send(Frames.of(refusal.toMessage()));
    close(why);
  }

  /**
   * Answers as a room would, so that only a join, which is counted, tells whether a code exists.
   */
  void answerWithoutRoom(ClientMessage message) {
    if (message instanceof ClientMessage.Ping ping) {
      send(Frames.of(new ServerMessage.Pong(ping.at())));
    } else if (message instanceof ClientMessage.Join) {
      Refusal refusal = services.guesses().unknownRoom(visitor);
      turnAway(
          refusal, refusal.code() == ErrorCode.NO_SUCH_ROOM ? CloseCode.LEFT : CloseCode.TRY_LATER);
    } else {
      refuseDirectly(Room.notJoined());
    }
  }

  /** Called about once a second. Browsers answer pings even while a tab sleeps. */
  void checkOn(long now) {
    if (now >= cutAt || now - heardAt >= DEAD_AFTER_MS) {
      wire.cut();
      onClosed();
    } else if (now >= joinBy && !isClosing()) {
      turnAway(
          new Refusal(ErrorCode.NOT_JOINED, "Join within ten seconds of connecting."),
          CloseCode.BROKE_LIMIT);
    } else if (now >= pingAt) {
      pingAt = now + PING_EVERY_MS;
      wire.ping(now);
    }
  }

  private boolean admit() {
    if (isClosing()) {
      return false;
    }
    heardAt = services.now();
    if (messages.tryConsume(1)) {
      return true;
    }
    if (heardAt >= warnedAt + 1000) {
      warnedAt = heardAt;
      refuse(new Refusal(ErrorCode.RATE_LIMITED, "Too many messages. The limit is 200 a second."));
    }
    if (patience == null) {
      patience = bucket(400, 20);
    }
    if (!patience.tryConsume(1)) {
      close(CloseCode.BROKE_LIMIT);
    }
    return false;
  }

  /** Piled-up accents make 500 characters 16 KiB, and the whole room has to read them. */
  private void chargeForLength(String chat) {
    int extra = (chat.length() - 1) / ClientMessage.Say.MAX_CHARACTERS;
    if (extra > 0) {
      messages.consumeIgnoringRateLimits(extra);
    }
  }

  private @Nullable RoomRunner findRoom() {
    if (room == null) {
      room = rooms.find(code);
    }
    return room;
  }

  private void refuse(Refusal refusal) {
    RoomRunner runner = room;
    if (runner == null) {
      refuseDirectly(refusal);
    } else {
      runner.refuse(this, refusal);
    }
  }

  private void refuseDirectly(Refusal refusal) {
    services.metrics().refused(refusal.code());
    send(Frames.of(refusal.toMessage()));
  }

  private void leaveRoom() {
    RoomRunner runner = room;
    if (runner != null) {
      runner.dropped(this);
    }
  }

  /** A socket's messages arrive one at a time, so its buckets need no lock. */
  private static Bucket bucket(int burst, int perSecond) {
    return Bucket.builder()
        .withNanosecondPrecision()
        .withSynchronizationStrategy(SynchronizationStrategy.NONE)
        .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
        .build();
  }
}
