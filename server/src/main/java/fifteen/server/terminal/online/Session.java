package fifteen.server.terminal.online;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.terminal.screen.Game.Farewell;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Gets into a room and stays there: asks for a name and passwords, and resumes after a drop. */
final class Session implements Connection.Listener {
  private final Uplink uplink;
  private final SavedSeat seat;
  private final Role role;
  private final Consumer<ServerMessage> room;

  private @Nullable Name name;
  private @Nullable String roomPassword;
  private boolean gaveServerPassword;
  private boolean joined;
  private boolean hasEverJoined;
  private String trouble = "";
  private @Nullable Prompt question;
  private @Nullable Farewell farewell;

  Session(
      Visit visit,
      SavedSeat seat,
      Dialer dialer,
      LongSupplier clockMs,
      Consumer<ServerMessage> room) {
    this.uplink = new Uplink(dialer, clockMs, this);
    this.seat = seat;
    this.role = visit.role();
    this.name = visit.name();
    this.room = room;
  }

  void start() {
    uplink.dial(null);
  }

  void tick() {
    uplink.tick();
    if (question != null && !question.isOpen()) {
      end(0, "You did not join.");
    }
  }

  boolean isJoined() {
    return joined;
  }

  /** What stands between the player and the room, while they are not in it. */
  String status() {
    String doing = question != null ? "" : hasEverJoined ? "Reconnecting… " : "Connecting… ";
    return doing + trouble;
  }

  Optional<Prompt> question() {
    return Optional.ofNullable(question);
  }

  Optional<Farewell> farewell() {
    return Optional.ofNullable(farewell);
  }

  void send(ClientMessage message) {
    if (joined) {
      uplink.send(message);
    }
  }

  void leave() {
    if (joined) {
      uplink.send(new ClientMessage.Leave());
      uplink.part();
      seat.save(null);
      end(0, "You left the room.");
    } else {
      end(0, aboutTheSeat());
    }
  }

  /** For a player who goes without leaving, as one does by closing a browser's tab. */
  String aboutTheSeat() {
    boolean kept = hasEverJoined && seat.outlivesTheProgram();
    return kept ? "Your seat is kept for 10 minutes. The same command takes you back." : "";
  }

  @Override
  public void opened() {
    Optional<String> token = seat.token();
    if (token.isPresent()) {
      uplink.send(new ClientMessage.Join(null, null, null, token.get()));
    } else if (name == null && role == Role.PLAYER) {
      ask("", Prompt.text("Your name:", this::takeName));
    } else {
      uplink.send(new ClientMessage.Join(name, role, roomPassword, null));
    }
  }

  @Override
  public void received(ServerMessage message) {
    if (message instanceof ServerMessage.Welcome welcome) {
      joined = true;
      hasEverJoined = true;
      trouble = "";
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
    } else if (code == CloseCode.REPLACED.number()) {
      end(1, "Your seat was taken up in another window.");
    } else {
      retry(hasEverJoined ? "" : "The server closed the connection.");
    }
  }

  @Override
  public void failed(Obstacle obstacle) {
    if (obstacle.equals(Obstacle.NEEDS_PASSWORD)) {
      String why = gaveServerPassword ? "That is not the server's password." : obstacle.words();
      ask(why, Prompt.secret("Server password:", this::takeServerPassword));
    } else {
      retry(obstacle.words());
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

  /** Hangs up meanwhile, as the server waits only seconds for a join. */
  private void ask(String why, Prompt prompt) {
    uplink.hangUp();
    joined = false;
    trouble = why;
    question = prompt;
  }

  private void takeName(String typed) {
    try {
      name = new Name(typed);
      goOn(null);
    } catch (Refusal refusal) {
      ask(String.valueOf(refusal.getMessage()), Prompt.text("Your name:", this::takeName));
    }
  }

  private void takeServerPassword(String typed) {
    gaveServerPassword = true;
    goOn(typed);
  }

  private void takeRoomPassword(String typed) {
    roomPassword = typed;
    goOn(null);
  }

  private void goOn(@Nullable String serverPassword) {
    question = null;
    trouble = "";
    uplink.dial(serverPassword);
  }

  /** A link that has never worked is likely wrong. One that has is worth waiting for. */
  private void retry(String why) {
    joined = false;
    trouble = why;
    if (hasEverJoined) {
      uplink.dialLater();
    } else {
      end(1, why);
    }
  }

  private void end(int status, String words) {
    uplink.hangUp();
    farewell = new Farewell(status, words);
  }
}
