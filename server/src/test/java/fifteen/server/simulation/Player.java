package fifteen.server.simulation;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Status;
import java.util.HashMap;
import java.util.Map;

/** A client that keeps to the protocol: it resumes by token, and resends from the server's seq. */
final class Player {
  static final ClientMessage WATCH =
      new ClientMessage.Join(null, Role.SPECTATOR, Wishes.PASSWORD, null);

  Socket socket;
  String id;

  private final World world;
  private final Name name;
  private final Role role;
  private final Map<String, Run> runs = new HashMap<>();
  private Ledger ledger;
  private String token;
  private Ledger tokenLedger;
  private Run run;

  /** Whether this socket has sent anything that deserves to be rejected. */
  private boolean provoked;

  /** With no name, a watcher. */
  Player(World world, Name name, Role role) {
    this.world = world;
    this.name = name;
    this.role = role;
  }

  /** Opens a new socket. An older one is no longer listened to, but the server may not know. */
  Socket connect(String label, Ledger current) {
    ledger = current;
    String watchKey = name == null && world.dice.oneIn(2) ? world.watchKey : null;
    var view = new View(world, ledger);
    socket =
        new Socket(
            world,
            label,
            watchKey,
            view,
            message -> {
              if (socket.view.equals(view)) {
                hear(message);
              }
            });
    run = null;
    provoked = false;
    join();
    return socket;
  }

  boolean isOnline() {
    return socket != null && socket.isOpen();
  }

  boolean isRacing() {
    return isOnline() && run != null && socket.view.racing && lane().status == Status.RACING;
  }

  void send(ClientMessage message) {
    socket.post(message);
  }

  /** Now and then a batch is lost, as one over the rate limit is, or is sent with old steps. */
  void move() {
    int before = run.seq();
    run.play(world.dice);
    if (world.dice.oneIn(20)) {
      provoked = true;
    } else {
      sendFrom(world.dice.oneIn(6) ? world.dice.below(before + 1) : before);
    }
  }

  void moveBadly() {
    provoked = true;
    send(run.badMove(world.dice));
  }

  void flood() {
    run.dither();
    resend();
  }

  void resend() {
    sendFrom(lane().seq);
  }

  /** Once the network is quiet and the gathering time is over. */
  void mustBeSeenBy(View view) {
    if (!view.waitsForStart() && (!view.hidesSteps() || id.equals(view.you))) {
      Check.same(view.lanes.get(id).seq, run.seq(), "every step is told in time");
    }
  }

  private void hear(ServerMessage message) {
    if (message instanceof ServerMessage.Welcome welcome) {
      welcomed(welcome);
    } else if (message instanceof ServerMessage.Go go) {
      takePart(go.race(), requireNonNullElse(go.elapsedMs(), 0));
    } else if (message instanceof ServerMessage.Progress progress) {
      progress.players().stream()
          .filter(advance -> advance.id().equals(id))
          .forEach(advance -> run.mustHavePlayed(advance.seq(), advance.steps()));
    } else if (message instanceof ServerMessage.Rejected rejected) {
      world.count(Event.REJECTED_BATCH);
      Check.that(provoked, "only a bad batch is rejected, and only to its sender", rejected);
      run.mustHaveReached(rejected.seq(), rejected.stage(), rejected.board());
      if (rejected.reason() == ServerMessage.Rejected.Reason.OUT_OF_SYNC) {
        sendFrom(rejected.seq());
      }
    } else if (message instanceof ServerMessage.Failure failure && socket.view.room == null) {
      if (failure.code() == ErrorCode.UNKNOWN_TOKEN) {
        Check.that(
            !ledger.equals(tokenLedger) || ledger.seats.isGone(id),
            "a token works for as long as its seat is there",
            id);
        token = null;
      }
      socket.cut();
    }
  }

  private void welcomed(ServerMessage.Welcome welcome) {
    Check.that(token == null || id.equals(welcome.you()), "a token resumes its own seat");
    id = welcome.you();
    token = welcome.token();
    tokenLedger = ledger;
    RaceView race = welcome.race();
    if (race != null && !race.over()) {
      takePart(race.id(), race.elapsedMs());
    }
    if (run != null) {
      run.mustHaveReached(lane().seq, lane().position.stage(), lane().position.board());
      world.countIf(lane().seq < run.seq(), Event.RESEND_AFTER_WELCOME);
      resend();
    }
  }

  private void takePart(String raceId, int elapsedMs) {
    long origin = world.time() - elapsedMs;
    run =
        lane() == null
            ? null
            : runs.computeIfAbsent(
                raceId + id,
                key ->
                    new Run(raceId, lane().position.course(), () -> (int) (world.time() - origin)));
  }

  private void join() {
    send(
        token != null
            ? new ClientMessage.Join(null, null, null, token)
            : new ClientMessage.Join(name, role, Wishes.PASSWORD, null));
  }

  private void sendFrom(int seq) {
    run.movesFrom(seq).forEach(this::send);
  }

  private Lane lane() {
    return socket.view.lanes.get(id);
  }
}
