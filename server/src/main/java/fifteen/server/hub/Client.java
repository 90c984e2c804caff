package fifteen.server.hub;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.reason.Reason;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.hub.delivery.Recipient;
import fifteen.server.hub.limits.FailedAttempts;
import fifteen.server.hub.limits.RoomLoad;
import fifteen.server.hub.limits.SocketLimits;
import fifteen.server.hub.limits.Work;
import fifteen.server.hub.rooms.RoomRunner;
import fifteen.server.room.Room;
import java.nio.ByteBuffer;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One socket: it limits and parses what arrives, passes it to the room, and notices silence. */
public final class Client implements Recipient, SocketListener {
  private static final int JOIN_WITHIN_MS = 10_000;
  private static final int DEAD_AFTER_MS = 40_000;

  /** Cutting at once could reset the connection before the close frame is read. */
  private static final int CLOSING_MS = 1_000;

  private final Connection connection;
  private final String code;
  private final Visitor visitor;
  private final @Nullable RoomRunner runner;
  private final SocketLimits limits;
  private final Heartbeat heartbeat;
  private final FailedAttempts failedAttempts;
  private final Metrics metrics;
  private final Consumer<Client> whenClosed;
  private final Clock clock;
  private final long joinBy;
  private volatile long heardAt;
  private volatile boolean joined;
  private volatile long cutAt = Long.MAX_VALUE;

  /** With no runner, the socket's address names no room. */
  Client(
      Connection connection,
      String code,
      Visitor visitor,
      @Nullable RoomRunner runner,
      SocketLimits limits,
      Heartbeat heartbeat,
      FailedAttempts failedAttempts,
      Metrics metrics,
      Consumer<Client> whenClosed,
      Clock clock) {
    this.connection = connection;
    this.code = code;
    this.visitor = visitor;
    this.runner = runner;
    this.limits = limits;
    this.heartbeat = heartbeat;
    this.failedAttempts = failedAttempts;
    this.metrics = metrics;
    this.whenClosed = whenClosed;
    this.clock = clock;
    heardAt = clock.now();
    joinBy = heardAt + JOIN_WITHIN_MS;
  }

  @Override
  public void onText(String text) {
    if (!admit(Work.reading(text))) {
      return;
    }
    try {
      ClientMessage message = Codec.readClientMessage(text);
      if (message instanceof ClientMessage.Say say) {
        limits.chargeForLength(say.text());
      }
      if (runner == null) {
        answerWithoutRoom(message);
      } else if (runner.isSwamped()) {
        close(CloseCode.TRY_LATER);
      } else {
        RoomLoad load = runner.load();
        runner.run(
            heardAt,
            (room, now) -> pass(message, room, load, now),
            () -> answerWithoutRoom(message));
      }
    } catch (Refusal refusal) {
      refuse(refusal);
    }
  }

  @Override
  public void onBinary(ByteBuffer data) {
    if (admit(Work.FRAME)) {
      refuse(new Refusal(ErrorCode.BAD_MESSAGE, Reason.NOT_A_TEXT_FRAME));
    }
  }

  @Override
  public void onPing() {
    admit(Work.FRAME);
  }

  /** A pong that the server asked for counts against no limit. */
  @Override
  public void onPong(ByteBuffer payload) {
    long now = clock.now();
    if (payload.remaining() != Long.BYTES || !heartbeat.answered(payload.getLong(), now)) {
      admit(Work.FRAME);
      return;
    }
    heardAt = now;
    OptionalInt roundTripMs = heartbeat.roundTripMs();
    if (runner != null && roundTripMs.isPresent()) {
      runner.run((room, time) -> room.measured(this, roundTripMs.getAsInt(), time));
    }
    heartbeat.pingIfDue(now);
  }

  @Override
  public void onClosed() {
    cutAt = Math.min(cutAt, clock.now());
    whenClosed.accept(this);
    leaveRoom();
  }

  @Override
  public @Nullable String watchKey() {
    return visitor.watchKey();
  }

  @Override
  public @Nullable String person() {
    return visitor.person();
  }

  @Override
  public void send(Frames frames) {
    connection.send(frames);
  }

  @Override
  public void measureRoundTrip() {
    heartbeat.measure(clock.now());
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

  boolean isAt(@Nullable RoomRunner room) {
    return room != null && room.equals(runner);
  }

  /** Says why the room is not here just now. The client comes back, as after a restart. */
  void sendAway(Reason why) {
    send(Frames.of(new ServerMessage.Notice(why)));
    close(CloseCode.MOVED);
  }

  void turnAway(Refusal refusal) {
    refuseAtOnce(refusal);
    close(
        switch (refusal.code()) {
          case NO_SUCH_ROOM -> CloseCode.LEFT;
          case NOT_JOINED -> CloseCode.BROKE_LIMIT;
          default -> CloseCode.TRY_LATER;
        });
  }

  /** Called about once a second. */
  void checkOn(long now) {
    if (now >= cutAt || now - heardAt >= DEAD_AFTER_MS) {
      connection.cut();
      onClosed();
    } else if (!joined && now >= joinBy && !isClosing()) {
      turnAway(new Refusal(ErrorCode.NOT_JOINED, Reason.JOIN_TOO_LATE));
    } else {
      heartbeat.pingIfDue(clock.now());
    }
  }

  private boolean isClosing() {
    return cutAt != Long.MAX_VALUE;
  }

  private boolean admit(long work) {
    if (isClosing()) {
      return false;
    }
    heardAt = clock.now();
    SocketLimits.Verdict verdict = limits.judge(work);
    if (verdict == SocketLimits.Verdict.WARN) {
      refuse(SocketLimits.tooManyMessages());
    } else if (verdict == SocketLimits.Verdict.CLOSE) {
      close(CloseCode.BROKE_LIMIT);
    }
    return verdict == SocketLimits.Verdict.ACCEPT;
  }

  /** Runs in the room's turn. */
  private void pass(ClientMessage message, Room room, RoomLoad load, long now) {
    try {
      if (message instanceof ClientMessage.Join join) {
        join(join, room, load, now);
      } else if (joined) {
        limits.meter(message, load, () -> room.receive(this, message, now));
      } else {
        room.receive(this, message, now);
      }
    } catch (Refusal refusal) {
      room.refuse(this, refusal);
    }
    // What is merely due, such as a merged update, is not the sender's doing.
    room.tick(now);
  }

  private void join(ClientMessage.Join join, Room room, RoomLoad load, long now) {
    if (isClosing()) {
      return;
    }
    try {
      failedAttempts.attempt(
          visitor, join, () -> limits.meterJoin(load, () -> room.receive(this, join, now)));
      joined = true;
    } catch (Refusal refusal) {
      if (refusal.code() != ErrorCode.RATE_LIMITED) {
        throw refusal;
      }
      turnAway(refusal); // just as for a code that names no room
    }
  }

  /** Answers as a room would, so that only a join, which is counted, tells if a code exists. */
  private void answerWithoutRoom(ClientMessage message) {
    if (message instanceof ClientMessage.Ping ping) {
      send(Frames.of(new ServerMessage.Pong(ping.at())));
    } else if (message instanceof ClientMessage.Join) {
      turnAway(failedAttempts.unknownRoom(visitor, code));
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

  private void leaveRoom() {
    if (runner != null) {
      runner.run((room, now) -> room.dropped(this, now));
    }
  }
}
