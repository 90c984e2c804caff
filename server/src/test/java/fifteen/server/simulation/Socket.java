package fifteen.server.simulation;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.hub.Client;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * A connection. Each way it keeps order, and delivers after its delay, or sooner when it is told
 * to.
 */
final class Socket implements Connection {
  final Deque<ClientMessage> up = new ArrayDeque<>();
  final Deque<ServerMessage> down = new ArrayDeque<>();
  final View view;
  Client client;

  /** Set once the server has closed it. What is in {@link #down} can still arrive. */
  CloseCode closed;

  private final World world;
  private final String name;
  private final String watchKey;
  private final Consumer<ServerMessage> reader;
  private Consumer<ServerMessage> tap;
  private Line upLine;
  private Line downLine;
  private Runnable arrival = () -> {};
  private boolean cut;

  Socket(World world, String name, String watchKey, View view, Consumer<ServerMessage> reader) {
    this.world = world;
    this.name = name;
    this.watchKey = watchKey;
    this.view = view;
    this.reader = reader;
  }

  /** {@code onSent} is given each message as it leaves the server. */
  void open(Server server, Consumer<ServerMessage> onSent) {
    int delayMs = world.dice.among(0, 0, 25, 100, 200, 600);
    upLine = new Line(world, server.clock, delayMs);
    downLine = new Line(world, server.clock, delayMs);
    tap = onSent;
    client = server.hub.connect(this, server.store.code, new Visitor(name, false, watchKey));
  }

  /** From now on what the player sends also arrives by itself, through {@code carrier}. */
  void deliverWith(Runnable carrier) {
    arrival = carrier;
    up.forEach(unused -> upLine.carry(arrival));
  }

  void post(ClientMessage message) {
    up.add(message);
    if (upLine != null) {
      upLine.carry(arrival);
    }
  }

  boolean isOpen() {
    return closed == null && !cut;
  }

  void readAll() {
    while (!down.isEmpty()) {
      readOne();
    }
  }

  void readOne() {
    ServerMessage message = down.poll();
    if (message != null) {
      view.hear(message);
      reader.accept(message);
    }
  }

  @Override
  public void send(Frames frames) {
    for (ServerMessage message : frames.messages()) {
      world.trace(this, "is sent", message);
      if (isOpen()) {
        down.add(message);
        downLine.carry(this::readOne);
      }
      world.guarded(() -> tap.accept(message));
    }
  }

  @Override
  public void ping(long payload) {
    downLine.carry(() -> upLine.carry(() -> pong(payload)));
  }

  private void pong(long payload) {
    if (isOpen()) {
      client.onPong(ByteBuffer.allocate(Long.BYTES).putLong(0, payload));
    }
  }

  @Override
  public void close(CloseCode why) {
    world.trace(this, "is closed", why);
    world.countIf(why == CloseCode.KICKED && watchKey == null, Event.KICK);
    closed = why;
  }

  /** Loses whatever was on its way down. The server may still get what was on its way up. */
  @Override
  public void cut() {
    cut = true;
    down.clear();
  }

  @Override
  public String toString() {
    return name;
  }
}
