package fifteen.server.hub;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.ManualClock;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.room.Attribution;
import fifteen.server.room.Room;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.simulation.MemoryDisk;
import fifteen.server.store.RoomStore;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;

/** The real hub with time moved by hand, a store in memory, and the operator's default limits. */
final class TestHub implements RoomStore {
  /** A socket, and what it has been sent. */
  final class Peer implements Connection {
    final List<ServerMessage> heard = new ArrayList<>();
    final Client client;
    CloseCode closed;
    int roundTripMs;
    int pings;
    long roomBytes;

    Peer(String code, Visitor visitor) {
      client = hub.connect(this, code, visitor);
    }

    /** Single quotes stand for double ones. */
    Peer say(String type, String fields) {
      client.onText(
          ("{'type':'" + type + "'" + (fields.isEmpty() ? "" : ",") + fields + "}")
              .replace('\'', '"'));
      return this;
    }

    void move(int seq, String steps) {
      say(
          "move",
          "'race':'"
              + last(ServerMessage.Go.class).race()
              + "','seq':"
              + seq
              + ",'steps':'"
              + steps
              + "'");
    }

    <T extends ServerMessage> List<T> all(Class<T> type) {
      return heard.stream().filter(type::isInstance).map(type::cast).toList();
    }

    <T extends ServerMessage> T last(Class<T> type) {
      return all(type).stream()
          .reduce((earlier, later) -> later)
          .orElseThrow(() -> new AssertionError("No " + type + " but " + refusals()));
    }

    String id() {
      return last(ServerMessage.Welcome.class).you();
    }

    List<ErrorCode> refusals() {
      return all(ServerMessage.Failure.class).stream()
          .map(ServerMessage.Failure::code)
          .distinct()
          .toList();
    }

    @Override
    public void send(Frames frames) {
      if (closed == null) {
        heard.addAll(frames.messages());
        roomBytes +=
            frames.messages().get(0) instanceof ServerMessage.RoomChanged
                ? frames.bytes().length
                : 0;
      }
    }

    @Override
    public void ping(long payload) {
      pings++;
      var unused =
          clock.at(
              clock.now() + roundTripMs,
              () -> client.onPong(ByteBuffer.allocate(8).putLong(0, payload)));
    }

    @Override
    public void close(CloseCode why) {
      closed = why;
    }

    @Override
    public void cut() {}
  }

  final Map<String, RaceRecord> records = new HashMap<>();
  final List<Attribution> attributions = new ArrayList<>();
  final List<Runnable> botDeals = new ArrayList<>();
  final List<Runnable> slowWrites = new ArrayList<>();
  ManualClock clock = new ManualClock();
  Hub hub;
  boolean diskIsFull;
  boolean diskIsSlow;
  boolean diskIsShared;
  private final Map<String, SavedRoom> stored = new LinkedHashMap<>();
  private final SplittableRandom random = new SplittableRandom(15);
  private boolean missedResults;

  TestHub() {
    start();
  }

  /** Kills the server, and starts it again that much later. */
  void restartAfter(Duration down) {
    clock = new ManualClock(clock.now() + down.toMillis(), Instant::ofEpochMilli);
    start();
  }

  String room(String address, String settings) {
    String json = "{'countdownSeconds':0" + (settings.isEmpty() ? "" : ",") + settings + "}";
    return hub.createRoom(Codec.readSettings(json.replace('\'', '"')), from(address)).join();
  }

  Peer connect(String address, String code) {
    return new Peer(code, from(address));
  }

  Peer join(String address, String code, String name) {
    return connect(address, code).say("join", "'name':'" + name + "'");
  }

  /** A socket with the key of the person whose id is their name in lower case. */
  Peer joinAs(String name, String code, String fields) {
    return new Peer(code, from("here").withPerson(name.toLowerCase(Locale.ROOT)))
        .say("join", "'name':'" + name + "'" + fields);
  }

  RoomView view(String code) {
    return hub.ask(code, Room::view).join().get(0);
  }

  String storedText(String code) {
    return stored.get(code).state().toString();
  }

  boolean hasRoom(String code) {
    return stored.containsKey(code);
  }

  /** Someone at that address makes a room and wins a race in it. */
  void assertCanRace(String address) {
    Peer racer = join(address, room(address, "'board':'1 2/0 3'"), "Bystander").say("start", "");
    racer.move(0, "L");
    assertThat(racer.last(ServerMessage.Finished.class).place()).isOne();
    assertThat(racer.refusals()).isEmpty();
  }

  static Visitor from(String address) {
    return new Visitor(address, false, null);
  }

  @Override
  public String secret() {
    return "secret";
  }

  @Override
  public boolean isShared() {
    return diskIsShared;
  }

  @Override
  public boolean missedResults() {
    return missedResults;
  }

  @Override
  public List<SavedRoom> rooms() {
    return List.copyOf(stored.values());
  }

  @Override
  public CompletableFuture<Boolean> save(RoomUpdate update) {
    var outcome = new CompletableFuture<Boolean>();
    Runnable write = () -> outcome.complete(write(update));
    if (diskIsSlow) {
      slowWrites.add(write);
    } else {
      write.run();
    }
    return outcome;
  }

  @Override
  public CompletableFuture<Map<String, List<Integer>>> recentTimes(String club, Size size) {
    return CompletableFuture.completedFuture(Map.of());
  }

  @Override
  public void forgetRoom(String code) {
    stored.remove(code);
  }

  private boolean write(RoomUpdate update) {
    missedResults = diskIsFull;
    if (diskIsFull) {
      return false;
    }
    if (update instanceof RoomUpdate.Whole whole) {
      whole.ended().forEach(record -> records.put(record.id(), record));
      attributions.addAll(whole.attributions());
      stored.put(whole.room().code(), whole.room());
    } else if (update instanceof RoomUpdate.Increment more) {
      stored.put(more.code(), MemoryDisk.extended(stored.get(more.code()), more));
    }
    return true;
  }

  private void start() {
    var limits = new Limits(200, 10_000, 1_000, 300, Duration.ofHours(1), 256L << 20);
    var metrics = new Metrics(new SimpleMeterRegistry());
    hub =
        new Hub(
            limits,
            clock,
            random,
            new Dealers(Runnable::run, botDeals::add),
            Runnable::run,
            Runnable::run,
            this,
            metrics);
    hub.start();
    hub.listening();
  }
}
