package fifteen.server.hub;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.limits.AddressBudgets;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.hub.limits.MemoryBudget;
import fifteen.server.hub.limits.Pressure;
import fifteen.server.hub.limits.RoomLoad;
import fifteen.server.hub.rooms.RoomRunner;
import fifteen.server.hub.rooms.Rooms;
import fifteen.server.room.Effects;
import fifteen.server.room.Environment;
import fifteen.server.room.Ownership;
import fifteen.server.room.Room;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.RoomStore;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Opens rooms, new and stored, within the ceilings on them. */
final class RoomOpener {
  private interface Constructor {
    Room make(String code, Environment environment, Effects effects);
  }

  private static final int CODE_TRIES = 3;

  private final Limits limits;
  private final Rooms rooms;
  private final MemoryBudget memory;
  private final Pressure pressure;
  private final Clock clock;
  private final RandomGenerator random;
  private final Function<String, RoomLoad> loadFor;
  private final RoomStore store;
  private final AddressLimit newRooms;

  /** Ghost rooms of one race are made from one copy of its record, and so share its scripts. */
  private final Cache<String, RaceRecord> ghostRecords =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(2L * Room.MAX_SCRIPTED_STEPS)
          .<String, RaceRecord>weigher(
              (id, record) ->
                  10_000
                      + record.players().stream().mapToInt(racer -> racer.steps().length()).sum())
          .build();

  RoomOpener(
      Limits limits,
      Rooms rooms,
      MemoryBudget memory,
      AddressBudgets budgets,
      Pressure pressure,
      Clock clock,
      RandomGenerator random,
      RoomStore store) {
    this.limits = limits;
    this.rooms = rooms;
    this.memory = memory;
    this.pressure = pressure;
    this.clock = clock;
    this.random = random;
    this.store = store;
    loadFor = maker -> new RoomLoad(maker, memory, budgets, pressure);
    newRooms = new AddressLimit(limits.roomsPerMinute(), Reason.TOO_MANY_NEW_ROOMS);
  }

  CompletableFuture<String> create(SettingsChange settings, Visitor visitor) {
    Setup.DEFAULT.with(settings); // refused before it counts against the address
    admit(visitor);
    return open(
        visitor,
        ownedBy(visitor),
        (code, environment, effects) ->
            Room.create(code, Setup.DEFAULT, ownedBy(visitor), environment, effects, clock.now())
                .with(settings));
  }

  CompletableFuture<String> createWithGhosts(
      String raceId, Supplier<RaceRecord> race, Visitor visitor) {
    admit(visitor);
    RaceRecord record = ghostRecords.get(raceId, id -> race.get());
    return open(
        visitor,
        ownedBy(visitor),
        (code, environment, effects) ->
            Room.create(code, Setup.DEFAULT, ownedBy(visitor), environment, effects, clock.now())
                .withGhostsOf(record));
  }

  /** One at a time, so that a club never has two. */
  synchronized CompletableFuture<String> openForClub(
      Ownership ownership, Setup setup, Visitor visitor) {
    Optional<String> open = rooms.codesWhere(ownership::isSameRoomAs).findFirst();
    if (open.isPresent()) {
      rooms.run(open.get(), (room, now) -> room.reopen(ownership, now));
      return CompletableFuture.completedFuture(open.get());
    }
    // A whole class may open its daily board within a minute.
    if (ownership.daily() == null) {
      admit(visitor);
    }
    var admitting =
        new Setup(setup.settings().with(Setting.OPEN, true), setup.seed(), setup.board());
    return open(
        visitor,
        ownership,
        (code, environment, effects) ->
            Room.create(code, admitting, ownership, environment, effects, clock.now()));
  }

  void reopen(SavedRoom saved, String maker, boolean missedResults) {
    var unused =
        add(
            saved.code(),
            maker,
            (code, environment, effects) -> new Room(saved, environment, effects, clock.now()),
            missedResults ? Room::abandonRace : Room::tick);
  }

  void forgetRecords() {
    ghostRecords.invalidateAll();
  }

  private static Ownership ownedBy(Visitor visitor) {
    return new Ownership(visitor.person(), null);
  }

  private void admit(Visitor visitor) {
    requireSpace(visitor);
    newRooms.take(visitor.address());
  }

  private void requireSpace(Visitor visitor) {
    if (rooms.size() >= limits.rooms() || pressure.refusesRooms()) {
      throw new Refusal(ErrorCode.SERVER_FULL, Reason.NO_MORE_ROOMS);
    }
    memory.requireRoomFor(visitor.address());
  }

  private synchronized CompletableFuture<String> open(
      Visitor visitor, Ownership ownership, Constructor constructor) {
    requireSpace(visitor);
    String code =
        Stream.generate(() -> rooms.unusedCode(random))
            .limit(CODE_TRIES)
            .filter(drawn -> store.reserve(drawn, ownership))
            .findFirst()
            .orElseThrow(RoomStore::roomMoving);
    // With the limit on an address's rooms lifted, each room stands for an address of its own.
    String maker = limits.roomsPerMinute() > 0 ? visitor.address() : code;
    try {
      return add(code, maker, constructor, Room::tick).thenApply(stored -> code);
    } catch (Refusal refusal) {
      store.forgetRoom(code);
      throw refusal;
    }
  }

  private CompletableFuture<?> add(
      String code, String maker, Constructor constructor, RoomRunner.Command first) {
    RoomLoad load = loadFor.apply(maker);
    var environment = new Environment(random, clock, store.secret(), load);
    return rooms.add(code, load, effects -> constructor.make(code, environment, effects), first);
  }
}
