package fifteen.server.room;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.race.RaceEvent;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A room with people around it, whose time moves only by hand. */
final class Table implements Effects, Load {
  /** Someone's socket, and what it has been sent. */
  static final class Chair implements Link {
    final List<ServerMessage> heard = new ArrayList<>();
    CloseCode closed;

    @Override
    public String watchKey() {
      return null;
    }

    @Override
    public String person() {
      return null;
    }

    <T extends ServerMessage> List<T> all(Class<T> type) {
      return heard.stream().filter(type::isInstance).map(type::cast).toList();
    }

    <T extends ServerMessage> T last(Class<T> type) {
      return all(type).stream()
          .reduce((earlier, later) -> later)
          .orElseThrow(() -> new AssertionError("No " + type.getSimpleName() + " in " + heard));
    }

    ServerMessage.Welcome welcome() {
      return last(ServerMessage.Welcome.class);
    }
  }

  final List<RoomUpdate> updates = new ArrayList<>();
  final Room room;
  int watchersGatherMs = GATHER_MS;
  boolean outOfMemory;
  boolean dealersAreBusy;

  private final Map<String, Chair> chairs = new LinkedHashMap<>();
  final Queue<Lineup.Order> dealing = new ArrayDeque<>();
  private long now;
  private ServerMessage.Go go;
  private ServerMessage.Results results;

  private Table(BiFunction<Environment, Effects, Room> opener) {
    room =
        opener.apply(
            new Environment(
                new SplittableRandom(15), InstantSource.fixed(Instant.EPOCH), "secret", this),
            this);
  }

  static Table lobby(String settings, String... names) {
    var table =
        new Table(
            (environment, effects) ->
                Room.create("ABCDEF", Setup.DEFAULT, Ownership.NONE, environment, effects, 0)
                    .with(Codec.readSettings(json("{" + settings + "}"))));
    Arrays.stream(names).forEach(table::join);
    return table;
  }

  static Table racing(String settings, String... names) {
    Table table = lobby(settings, names);
    table.start(names[0]);
    return table;
  }

  static Table withGhosts(RaceRecord record) {
    return new Table(
        (environment, effects) ->
            Room.create("GHOSTS", Setup.DEFAULT, Ownership.NONE, environment, effects, 0)
                .withGhostsOf(record));
  }

  Chair chair(String who) {
    return chairs.computeIfAbsent(who, unused -> new Chair());
  }

  String id(String who) {
    return chair(who).welcome().you();
  }

  void join(String name) {
    send(name, "join", "'name':'" + name + "'");
  }

  void watch(String who) {
    send(who, "join", "'role':'spectator'");
  }

  void drop(String who) {
    room.dropped(chair(who), now);
  }

  void resume(String who) {
    send(who, "join", "'token':'" + chairs.remove(who).welcome().token() + "'");
  }

  void start(String host) {
    send(host, "start", "");
    pass(Duration.ofSeconds(room.view().settings().countdownSeconds()));
  }

  void move(String who, int seq, String steps) {
    send(who, "move", "'race':'" + go.race() + "','seq':" + seq + ",'steps':'" + steps + "'");
  }

  void send(String who, String type, String fields) {
    room.receive(
        chair(who),
        Codec.readClientMessage(
            json("{'type':'" + type + "'" + (fields.isEmpty() ? "" : ",") + fields + "}")),
        now);
    while (!dealersAreBusy && !dealing.isEmpty()) {
      room.dealt(dealing.remove().work().get(), now);
    }
    room.tick(now);
  }

  ErrorCode refusal(String who, String type, String fields) {
    return catchThrowableOfType(Refusal.class, () -> send(who, type, fields)).code();
  }

  /** Wakes the room only when it asks to be woken, as the hub does. */
  void pass(Duration time) {
    long until = now + time.toMillis();
    while (room.nextTick() <= until) {
      now = Math.max(now, room.nextTick());
      room.tick(now);
    }
    now = until;
  }

  void failLastWrite() {
    room.storeFailed(updates.get(updates.size() - 1), now);
  }

  ServerMessage.Go go() {
    return go;
  }

  ServerMessage.Results results() {
    return results;
  }

  List<String> standings() {
    return results.players().stream()
        .map(racer -> racer.name() + " " + racer.status().name().toLowerCase(Locale.ROOT))
        .toList();
  }

  List<String> score() {
    return room.view().members().stream()
        .map(member -> member.name() + " " + member.wins())
        .toList();
  }

  RaceRecord record() {
    return updates.stream()
        .flatMap(
            update ->
                update instanceof RoomUpdate.Whole whole ? whole.ended().stream() : Stream.empty())
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void send(Group to, ServerMessage message) {
    to.links().forEach(link -> ((Chair) link).heard.add(message));
    go = message instanceof ServerMessage.Go started ? started : go;
    results = message instanceof ServerMessage.Results ended ? ended : results;
  }

  @Override
  public void close(Group who, CloseCode why) {
    who.links().forEach(link -> ((Chair) link).closed = why);
  }

  @Override
  public void store(RoomUpdate update) {
    updates.add(update);
  }

  @Override
  public void measure(Group who) {}

  @Override
  public void recorded(RaceRecord record) {}

  @Override
  public void recall(String club, Size size) {}

  @Override
  public void count(RaceEvent event) {}

  @Override
  public void deal(Lineup.Order order) {
    dealing.add(order);
  }

  @Override
  public int watchersGatherMs() {
    return watchersGatherMs;
  }

  @Override
  public boolean allowsChat() {
    return true;
  }

  @Override
  public boolean canHoldSteps(long bytes) {
    return !outOfMemory;
  }

  @Override
  public void holdSteps(long bytes) {}

  @Override
  public void releaseSteps() {}

  @Override
  public boolean canGrowBy(long bytes) {
    return !outOfMemory;
  }

  private static String json(String text) {
    return text.replace('\'', '"');
  }
}
