package fifteen.server.simulation;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.room.Link;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** A connection. Each way it keeps order, and holds what is sent until it is told to deliver. */
final class Socket implements Link {
  final Deque<ClientMessage> up = new ArrayDeque<>();
  final Deque<ServerMessage> down = new ArrayDeque<>();
  final View view;

  /** Set once the server has closed it. What is in {@link #down} can still arrive. */
  CloseCode closed;

  boolean cut;

  private final String name;
  private final boolean hasWatchKey;
  private final Consumer<ServerMessage> reader;

  Socket(String name, boolean hasWatchKey, View view, Consumer<ServerMessage> reader) {
    this.name = name;
    this.hasWatchKey = hasWatchKey;
    this.view = view;
    this.reader = reader;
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

  /** Loses whatever was on its way down. The server may still get what was on its way up. */
  void cut() {
    cut = true;
    down.clear();
  }

  @Override
  public boolean hasWatchKey() {
    return hasWatchKey;
  }

  @Override
  public String toString() {
    return name;
  }
}
