package fifteen.server.simulation;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.Room;
import fifteen.server.room.SavedRoom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One room with its people and their sockets, through as many servers as it takes. */
final class Evening {
  private static final String CODE = "K7M4QX";
  private static final int MEMBERS_TOLD_WITHIN_MS = 50;
  private static final int EVERYONE_TOLD_WITHIN_MS = 1_000;

  final List<Player> players = new ArrayList<>();
  final List<Socket> sockets = new ArrayList<>();
  Ledger ledger;
  Server server;

  private final World world;
  private final Disk disk;
  private int socketsOpened;

  /** With a record, the room is one of its ghosts. */
  Evening(World world, Disk disk, Optional<RaceRecord> haunting) {
    this.world = world;
    this.disk = disk;
    ledger = new Ledger(world, disk);
    SettingsChange settings = Wishes.opening(world.dice);
    boot(
        List.of(),
        (effects, now) ->
            haunting
                .map(record -> Room.haunted(CODE, record, world.surroundings(), effects))
                .orElseGet(() -> Room.create(CODE, settings, world.surroundings(), effects)));
    drain();
  }

  void connect(Player player) {
    sockets.add(player.connect("socket" + ++socketsOpened, ledger));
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
      busy = server.finishWrite(true) || server.finishDeal();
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
    racers().forEach(Player::resend);
    drain();
    pass(MEMBERS_TOLD_WITHIN_MS);
    for (Player racer : racers()) {
      views().filter(view -> view.you != null).forEach(racer::mustBeSeenBy);
    }
    pass(EVERYONE_TOLD_WITHIN_MS);
    racers().forEach(racer -> views().forEach(racer::mustBeSeenBy));
    RoomView room = server.room.view();
    views().forEach(view -> Check.same(view.room, room, "a socket's room is the server's"));
    RaceView race = askForRace();
    views().forEach(view -> view.mustMatch(race));
    ledger.settled();
  }

  /** A clean stop writes all that is left. A kill keeps only what the disk already has. */
  void restart(boolean clean) {
    world.trace("server", "is", clean ? "stopped" : "killed");
    world.countIf(clean, Event.CLEAN_RESTART);
    world.countIf(!clean && server.hasWritesPending(), Event.KILL_WITH_WRITES_PENDING);
    if (world.dice.oneIn(2)) {
      sockets.forEach(Socket::readAll);
    }
    sockets.forEach(Socket::cut);
    sockets.clear();
    server.checkpoint();
    server.books.audit(server.room);
    if (clean) {
      drain();
    }
    if (server.isAheadOfDisk()) {
      ledger = new Ledger(world, disk); // nothing is promised of a disk that has failed
    }
    world.time += world.dice.among(0, 3_000, 3_600_000);
    SavedRoom saved = disk.reopen();
    boot(saved.runs(), (effects, now) -> new Room(saved, world.surroundings(), effects, now));
  }

  /** Returns the records of the races that were kept. */
  List<RaceRecord> close() {
    settle();
    pass(Duration.ofSeconds(10).toMillis());
    Check.that(!server.isAheadOfDisk(), "a disk that works again is brought up to date");
    restart(false);
    drain();
    return ledger.records();
  }

  List<Player> racers() {
    return players.stream().filter(Player::isRacing).toList();
  }

  private void boot(List<SavedRoom.Run> resumed, Server.Opener opener) {
    server = new Server(world, disk, ledger, new Books(resumed), opener);
  }

  private void pass(long ms) {
    server.pass(ms);
    drain();
  }

  private Stream<View> views() {
    return Stream.concat(sockets.stream(), Stream.of(server.scribe)).map(socket -> socket.view);
  }

  /** The server's own word, as a new watcher is given it. */
  private RaceView askForRace() {
    var probe = new Socket("probe", true, new View(world, ledger), unused -> {});
    server.receive(probe, Player.WATCH);
    server.dropped(probe);
    return ((ServerMessage.Welcome) probe.down.getFirst()).race();
  }
}
