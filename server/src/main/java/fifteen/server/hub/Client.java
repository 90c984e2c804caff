package fifteen.server.hub;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.hub.delivery.Recipient;
import fifteen.server.hub.limits.FailedAttempts;
import fifteen.server.hub.limits.MessageLimit;
import fifteen.server.hub.rooms.RoomRunner;
import fifteen.server.room.Room;
import org.jspecify.annotations.Nullable;

/** One socket: it limits and parses what arrives, passes it to the room, and notices silence. */
public final class Client implements Recipient {
  private static final int JOIN_WITHIN_MS = 10_000;
  static final int PING_EVERY_MS = 15_000;
  private static final int DEAD_AFTER_MS = 40_000;

  /** Cutting at once could reset the connection before the close frame is read. */
  private static final int CLOSING_MS = 1_000;

  private final Connection connection;
  private final Visitor visitor;
  private final @Nullable RoomRunner runner;
  private final Clients clients;
  private final FailedAttempts failedAttempts;
  private final Clock clock;
  private final Metrics metrics;
  private final MessageLimit limit;
  private long pingAt;
  private volatile long heardAt;
  private volatile long joinBy;
  private volatile long cutAt = Long.MAX_VALUE;

  /** With no runner, the socket's address names no room. */
  Client(
      Connection connection,
      Visitor visitor,
      @Nullable RoomRunner runner,
      Clients clients,
      FailedAttempts failedAttempts,
      Clock clock,
      Metrics metrics) {
    this.connection = connection;
    this.visitor = visitor;
    this.runner = runner;
    this.clients = clients;
    this.failedAttempts = failedAttempts;
    this.clock = clock;
    this.metrics = metrics;
    limit = new MessageLimit(clock::now);
    heardAt = clock.now();
    joinBy = heardAt + JOIN_WITHIN_MS;
  }

  public void onText(String text) {
    if (!admit()) {
      return;
    }
    try {
      ClientMessage message = Codec.readClientMessage(text);
      if (message instanceof ClientMessage.Say say) {
        limit.chargeForLength(say.text());
      }
      if (runner == null) {
        answerWithoutRoom(message);
      } else if (runner.isSwamped()) {
        close(CloseCode.TRY_LATER);
      } else {
        runner.run(
            heardAt, (room, now) -> pass(message, room, now), () -> answerWithoutRoom(message));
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
    cutAt = Math.min(cutAt, clock.now());
    clients.remove(this);
    leaveRoom();
  }

  @Override
  public boolean hasWatchKey() {
    return visitor.hasWatchKey();
  }

  @Override
  public void send(Frames frames) {
    connection.send(frames);
  }

  /** Leaves the room now, without waiting for the other end to answer. */
  @Override
  public void close(CloseCode why) {
    if (!isClosing()) {
      cutAt = clock.now() + CLOSING_MS;
      connection.close(why);
      leaveRoom();
    }
  }

  Visitor visitor() {
    return visitor;
  }

  /** A refusal is a message on the opened socket, since a page cannot read a failed handshake. */
  void open(long firstPingAt) {
    pingAt = firstPingAt;
    try {
      clients.add(this);
    } catch (Refusal refusal) {
      turnAway(refusal, CloseCode.TRY_LATER);
    }
  }

  /** Called about once a second. Browsers answer pings even while a tab sleeps. */
  void checkOn(long now) {
    if (now >= cutAt || now - heardAt >= DEAD_AFTER_MS) {
      connection.cut();
      onClosed();
    } else if (now >= joinBy && !isClosing()) {
      turnAway(
          new Refusal(ErrorCode.NOT_JOINED, "Join within ten seconds of connecting."),
          CloseCode.BROKE_LIMIT);
    } else if (now >= pingAt) {
      pingAt = now + PING_EVERY_MS;
      connection.ping(now);
    }
  }

  private boolean isClosing() {
    return cutAt != Long.MAX_VALUE;
  }

  private boolean admit() {
    if (isClosing()) {
      return false;
    }
    heardAt = clock.now();
    MessageLimit.Verdict verdict = limit.judge();
    if (verdict == MessageLimit.Verdict.WARN) {
      refuse(MessageLimit.refusal());
    } else if (verdict == MessageLimit.Verdict.CLOSE) {
      close(CloseCode.BROKE_LIMIT);
    }
    return verdict == MessageLimit.Verdict.ACCEPT;
  }

  /** Runs in the room's turn. */
  private void pass(ClientMessage message, Room room, long now) {
    try {
      if (!(message instanceof ClientMessage.Join join)) {
        room.receive(this, message, now);
      } else if (!isClosing()) {
        failedAttempts.attempt(visitor, join, () -> room.receive(this, join, now));
        joinBy = Long.MAX_VALUE;
      }
    } catch (Refusal refusal) {
      room.refuse(this, refusal);
    }
  }

  /** Answers as a room would, so that only a join, which is counted, tells if a code exists. */
  private void answerWithoutRoom(ClientMessage message) {
    if (message instanceof ClientMessage.Ping ping) {
      send(Frames.of(new ServerMessage.Pong(ping.at())));
    } else if (message instanceof ClientMessage.Join) {
      Refusal refusal = failedAttempts.unknownRoom(visitor);
      turnAway(
          refusal, refusal.code() == ErrorCode.NO_SUCH_ROOM ? CloseCode.LEFT : CloseCode.TRY_LATER);
    } else {
      refuseAtOnce(Room.notJoined());
    }
  }

  private void refuse(Refusal refusal) {
    if (runner == null) {
      refuseAtOnce(refusal);
    } else {
      runner.run(heardAt, (room, now) -> room.refuse(this, refusal), () -> refuseAtOnce(refusal));
    }
  }

  private void refuseAtOnce(Refusal refusal) {
    metrics.refused(refusal.code());
    send(Frames.of(refusal.toMessage()));
  }

  private void turnAway(Refusal refusal, CloseCode why) {
    refuseAtOnce(refusal);
    close(why);
  }

  private void leaveRoom() {
    if (runner != null) {
      runner.run((room, now) -> room.dropped(this, now));
    }
  }
}
