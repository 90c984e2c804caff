package fifteen.server.simulation;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.Visitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One room with its people and their sockets, through as many servers as it takes. */
final class Evening {

  private static final int MEMBERS_TOLD_WITHIN_MS = 50;
  private static final int EVERYONE_TOLD_WITHIN_MS = 1_000;

  final List<Player> players = new ArrayList<>();
  final List<Socket> sockets = new ArrayList<>();
  Ledger ledger;
  Server server;

  private final World world;
  private final Disk disk;
  private int socketsOpened;

  /** A watcher who is there for the whole life of the process, and tells the ledger everything. */
  private Socket scribe;

  /** With a record, the room is one of its ghosts. */
  Evening(World world, Disk disk, Optional<RaceRecord> ghostsOf) {
    this.world = world;
    this.disk = disk;
    ledger = new Ledger(world, disk);
    server = new Server(world, disk, Optional.empty());
    var host = new Visitor("host", false, null);
    var unused =
        ghostsOf
            .map(record -> server.hub.createGhostRoom(record.id(), () -> record, host))
            .orElseGet(() -> server.hub.createRoom(Wishes.opening(world.dice), host));
    seatScribe();
    drain();
  }

  void connect(Player player) {
    Socket socket = player.connect("socket" + ++socketsOpened, ledger);
    sockets.add(socket);
    socket.open(server, ledger::overhear);
    socket.deliverWith(() -> carryUp(socket));
  }

  /** The machine sleeps. Its sockets are heard from again before the hub can think them dead. */
  void suspend(long ms) {
    if (!world.dice.oneIn(4)) {
      drain();
    }
    server.clock.jump(ms);
    world.timeline.machineWoke(world.time());
    Stream.concat(sockets.stream(), Stream.of(scribe)).forEach(socket -> socket.client.onPing());
  }

  /** A disk that hangs gets the scribe closed, so the ledger has a gap and starts afresh. */
  void replaceScribeIfClosed() {
    if (!scribe.isOpen()) {
      world.count(Event.DROPPED_FOR_SLOW_DISK);
      sockets.forEach(
          socket -> {
            socket.cut();
            socket.up.clear();
          });
      ledger = new Ledger(world, disk);
      seatScribe();
    }
  }

  /** Hands the server the socket's next message, or else the news of its end. */
  boolean carryUp(Socket socket) {
    if (socket.closed == null && !socket.up.isEmpty()) {
      server.receive(socket, socket.up.remove());
      return true;
    }
    if (!socket.isOpen() && sockets.remove(socket)) {
      socket.readAll();
      server.dropped(socket);
      return true;
    }
    return false;
  }

  /** Completes all that is under way, with no time passing. */
  void drain() {
    boolean busy = true;
    while (busy) {
      busy = server.store.finishWrite(true) || server.finishDeal();
      for (Socket socket : List.copyOf(sockets)) {
        socket.readAll();
        busy |= carryUp(socket);
      }
    }
  }

  /** Lets everything arrive, and then holds each socket's view against the server's. */
  void settle() {
    sockets.stream()
        .filter(socket -> players.stream().noneMatch(player -> socket.equals(player.socket)))
        .forEach(Socket::cut);
    drain();
    RaceView before = askForRace();
    racers().forEach(Player::resend);
    drain();
    pass(MEMBERS_TOLD_WITHIN_MS);
    // Past its end a race may still wait for slow links, while its clock stands and steps are
    // dropped.
    boolean overtime =
        before != null && askForRace().elapsedMs() - before.elapsedMs() < MEMBERS_TOLD_WITHIN_MS;
    Supplier<List<Player>> counted = () -> overtime ? List.of() : racers();
    for (Player racer : counted.get()) {
      views().filter(view -> view.you != null).forEach(racer::mustBeSeenBy);
    }
    pass(EVERYONE_TOLD_WITHIN_MS);
    counted.get().forEach(racer -> views().forEach(racer::mustBeSeenBy));
    RoomView room = server.view();
    views().forEach(view -> Check.same(view.room, room, "a socket's room is the server's"));
    RaceView race = askForRace();
    views().forEach(view -> view.mustMatch(race));
    ledger.settled();
  }

  /** A clean stop writes all that is left. A kill keeps only what the disk already has. */
  void restart(boolean clean) {
    world.trace("server", "is", clean ? "stopped" : "killed");
    world.countIf(clean, Event.CLEAN_RESTART);
    world.countIf(!clean && server.store.hasWritesPending(), Event.KILL_WITH_WRITES_PENDING);
    if (world.dice.oneIn(2)) {
      sockets.forEach(Socket::readAll);
    }
    sockets.forEach(Socket::cut);
    sockets.clear();
    server.hub.close();
    server.books.audit(server.hub.roomBytes());
    if (clean) {
      drain();
    }
    if (server.store.isAheadOfDisk()) {
      ledger = new Ledger(world, disk); // nothing is promised of a disk that has failed
    }
    server.clock.jump(world.dice.among(0, 3_000, 3_600_000));
    server = new Server(world, disk, Optional.of(disk.reopen(server.store.code)));
    seatScribe();
  }

  /** Returns the records of the races that were kept. */
  List<RaceRecord> close() {
    world.diskIsFull = false;
    settle();
    pass(Duration.ofSeconds(10).toMillis());
    Check.that(!server.store.isAheadOfDisk(), "a disk that works again is brought up to date");
    restart(false);
    drain();
    return ledger.records();
  }

  List<Player> racers() {
    return players.stream().filter(Player::isRacing).toList();
  }

  private void seatScribe() {
    scribe = new Socket(world, "scribe", null, new View(world, ledger), unused -> {});
    scribe.open(
        server,
        message -> {
          ledger.overhear(message);
          ledger.hear(message, server.store.heldSince());
          scribe.readAll();
        });
    server.receive(scribe, Player.WATCH);
  }

  private void pass(long ms) {
    server.clock.pass(ms);
    drain();
  }

  private Stream<View> views() {
    return Stream.concat(sockets.stream(), Stream.of(scribe)).map(socket -> socket.view);
  }

  /** The server's own word, as a new watcher is given it. */
  private RaceView askForRace() {
    var probe = new Socket(world, "probe", null, new View(world, ledger), unused -> {});
    probe.open(server, ledger::overhear);
    server.receive(probe, Player.WATCH);
    drain();
    server.dropped(probe);
    return ((ServerMessage.Welcome) probe.down.getFirst()).race();
  }
}
