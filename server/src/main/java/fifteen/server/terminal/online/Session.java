package fifteen.server.terminal.online;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.terminal.screen.Game.Exit;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Gets into a room and stays there: asks for a name and passwords, and resumes after a drop. */
final class Session implements Connection.Listener {
  private final ReconnectingSocket socket;
  private final SavedSeat seat;
  private final Role role;
  private final Consumer<ServerMessage> room;

  private @Nullable Name name;
  private @Nullable String roomPassword;
  private boolean gaveServerPassword;
  private boolean joined;
  private boolean hasEverJoined;
  private String problem = "";
  private @Nullable Prompt question;
  private @Nullable Exit exit;

  Session(
      JoinOptions options,
      SavedSeat seat,
      Connector connector,
      LongSupplier clockMs,
      Consumer<ServerMessage> room) {
    this.socket = new ReconnectingSocket(connector, clockMs, this);
    this.seat = seat;
    this.role = options.role();
    this.name = options.name();
    this.room = room;
  }

  void start() {
    socket.connect(null);
  }

  void tick(boolean racing) {
    socket.tick(racing && joined);
    if (question != null && !question.isOpen()) {
      end(0, "You did not join.");
    }
  }

  boolean isJoined() {
    return joined;
  }

  /** Why the player is not in the room yet. */
  String status() {
    String doing = question != null ? "" : hasEverJoined ? "Reconnecting… " : "Connecting… ";
    return doing + problem;
  }

  Optional<Prompt> question() {
    return Optional.ofNullable(question);
  }

  Optional<Exit> exit() {
    return Optional.ofNullable(exit);
  }

  void send(ClientMessage message) {
    if (joined) {
      socket.send(message);
    }
  }

  void leave() {
    if (joined) {
      socket.send(new ClientMessage.Leave());
      socket.close();
      seat.save(null);
      end(0, "You left the room.");
    } else {
      end(0, seatMessage());
    }
  }

  /** For a player who goes without leaving, as one does by closing a browser's tab. */
  String seatMessage() {
    boolean kept = hasEverJoined && seat.outlivesTheProgram();
    return kept ? "Your seat is kept for 10 minutes. The same command takes you back." : "";
  }

  @Override
  public void opened() {
    Optional<String> token = seat.token();
    if (token.isPresent()) {
      socket.send(new ClientMessage.Join(null, null, null, token.get()));
    } else if (name == null && role == Role.PLAYER) {
      ask("", Prompt.text("Your name:", this::takeName));
    } else {
      socket.send(new ClientMessage.Join(name, role, roomPassword, null));
    }
  }

  @Override
  public void received(ServerMessage message) {
    if (message instanceof ServerMessage.Welcome welcome) {
      joined = true;
      hasEverJoined = true;
      problem = "";
      seat.save(welcome.token());
    }
    if (joined) {
      room.accept(message);
    } else if (message instanceof ServerMessage.Failure failure) {
      refused(failure);
    }
  }

  @Override
  public void closed(int code) {
    if (code == CloseCode.KICKED.number()) {
      seat.save(null);
      end(1, "The host removed you from the room.");
    } else if (code == CloseCode.ROOM_ENDED.number()) {
      seat.save(null);
      end(1, "The room was closed for everyone.");
    } else if (code == CloseCode.REPLACED.number()) {
      end(1, "Your seat was taken up in another window.");
    } else {
      retry(hasEverJoined ? "" : "The server closed the connection.");
    }
  }

  @Override
  public void failed(ConnectionError error) {
    if (error.equals(ConnectionError.NEEDS_PASSWORD)) {
      String why = gaveServerPassword ? "That is not the server's password." : error.message();
      ask(why, Prompt.secret("Server password:", this::takeServerPassword));
    } else {
      retry(error.message());
    }
  }

  private void refused(ServerMessage.Failure failure) {
    switch (failure.code()) {
      case UNKNOWN_TOKEN -> {
        seat.save(null);
        opened();
      }
      case WRONG_PASSWORD ->
          ask(
              roomPassword == null ? "This room has a password." : failure.message(),
              Prompt.secret("Room password:", this::takeRoomPassword));
      case RATE_LIMITED, SERVER_FULL -> retry(failure.message());
      default -> end(1, failure.message());
    }
  }

  /** Disconnects while the player types, since the server waits only seconds for a join. */
  private void ask(String why, Prompt prompt) {
    socket.disconnect();
    joined = false;
    problem = why;
    question = prompt;
  }

  private void takeName(String typed) {
    try {
      name = new Name(typed);
      connect(null);
    } catch (Refusal refusal) {
      ask(String.valueOf(refusal.getMessage()), Prompt.text("Your name:", this::takeName));
    }
  }

  private void takeServerPassword(String typed) {
    gaveServerPassword = true;
    connect(typed);
  }

  private void takeRoomPassword(String typed) {
    roomPassword = typed;
    connect(null);
  }

  private void connect(@Nullable String serverPassword) {
    question = null;
    problem = "";
    socket.connect(serverPassword);
  }

  /** A link that has never worked is likely wrong. One that has is worth waiting for. */
  private void retry(String why) {
    joined = false;
    problem = why;
    if (hasEverJoined) {
      socket.connectLater();
    } else {
      end(1, why);
    }
  }

  private void end(int status, String message) {
    socket.disconnect();
    exit = new Exit(status, message);
  }
}
