package fifteen.server.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A running server's data. If the disk cannot be written, races go on and are not kept. */
public final class Store implements RoomStore, AutoCloseable {
  /** A record that unpacks to more than this is checked once a minute, not for each reader. */
  private static final long COSTLY_CHECK_BYTES = 1 << 20;

  private final Engine engine;
  private final InstantSource calendar;
  private final Readers readers;
  private final RoomWrites roomWrites;
  private final People people;
  private final ClubStore clubs;

  /** Sized so that a slow check seldom shares its lock with another record's. */
  private final Cache<String, Boolean> checked =
      Caffeine.newBuilder()
          .initialCapacity(4096)
          .maximumSize(100)
          .expireAfterWrite(Duration.ofMinutes(1))
          .build();

  /**
   * Refuses a folder that another server holds, and a database that is lost, damaged or too new.
   */
  public Store(Path folder, InstantSource calendar, MeterRegistry meters) {
    this(new SqliteEngine(folder, meters), calendar);
  }

  /** Refuses a database that is away or too new. Other nodes may be using it. */
  public Store(Postgres database, InstantSource calendar, MeterRegistry meters) {
    this(new PostgresEngine(database, meters), calendar);
  }

  private Store(Engine engine, InstantSource calendar) {
    this.engine = engine;
    this.calendar = calendar;
    readers = engine.readers();
    roomWrites = new RoomWrites(engine.roomQueue());
    people = new People(readers, engine.queue(), calendar, engine.secret());
    clubs = new ClubStore(readers, engine.queue(), calendar, engine.secret());
  }

  @Override
  public String secret() {
    return engine.secret();
  }

  @Override
  public boolean missedResults() {
    return engine.missedResults();
  }

  @Override
  public List<SavedRoom> rooms() {
    List<SavedRoom> rooms = readers.list(RoomTables::loadAll);
    engine.reopened(rooms);
    return rooms;
  }

  /** The room as it was stored at one moment. Empty for one that is damaged, too. */
  public Optional<SavedRoom> room(String code) {
    return readers.read(
        db ->
            db.inTransaction(
                snapshot -> {
                  Dialect.of(db).freeze(db);
                  return RoomTables.load(db, code);
                }));
  }

  /** The rooms of the node that has this epoch. Only PostgreSQL has nodes. */
  public FencedRooms fencedBy(long epoch) {
    return new FencedRooms(this, roomWrites, calendar, epoch);
  }

  /** Finds out whether writes work, which is otherwise not known until something is stored. */
  public void tryWriting() {
    var unused =
        engine
            .roomQueue()
            .submit(
                WriteQueue.Kind.UPDATE,
                db -> db.execute("UPDATE server SET secret = secret WHERE false") == 0);
  }

  /** Throws {@link DamagedRecordException} for a record that is not as it was written. */
  public Optional<StoredRace> race(String id) {
    Optional<StoredRace> found =
        RaceTables.find(readers, id).or(() -> DailyReplay.find(readers, id, calendar.instant()));
    found.ifPresent(
        race ->
            checked
                .asMap()
                .computeIfAbsent(
                    race.fingerprint(), key -> race.check() > COSTLY_CHECK_BYTES ? true : null));
    return found;
  }

  /** The attempt behind a racer of a day's replay. Empty for any other race. */
  public Optional<RaceRecord> dailyAttempt(String replay, String racer) {
    return DailyReplay.attemptOf(readers, replay, racer, calendar.instant());
  }

  @Override
  public CompletableFuture<Boolean> save(RoomUpdate roomUpdate) {
    var update = new Update(roomUpdate, calendar.instant());
    return engine.track(update, roomWrites.save(update, Fence.NONE), this::forgetRoom);
  }

  @Override
  public CompletableFuture<Map<String, List<Integer>>> recentTimes(String club, Size size) {
    return CompletableFuture.supplyAsync(() -> clubs.recentTimes(club, size));
  }

  @Override
  public void forgetRoom(String code) {
    var unused =
        roomWrites
            .delete(code, Fence.NONE.run(db -> RoomTables.delete(db, code)))
            .thenAcceptAsync(gone -> engine.deleted(code, gone));
  }

  public People people() {
    return people;
  }

  public ClubStore clubs() {
    return clubs;
  }

  /** The caller closes it, before the store. */
  public Forgetting forgetting(Forgetting.LiveRooms rooms) {
    return new Forgetting(engine, rooms);
  }

  public long databaseBytes() {
    return engine.databaseBytes();
  }

  /** Empty where the disk is another machine's. */
  public Optional<Long> diskFreeBytes() {
    return engine.diskFreeBytes();
  }

  /** Deletes the races that ended longer ago than {@code age}, a few at a time. */
  public CompletableFuture<Boolean> forgetRacesOlderThan(Duration age) {
    return engine
        .queue()
        .submit(
            WriteQueue.Kind.CLEANUP,
            db -> RaceTables.deleteSomeBefore(db, calendar.instant().minus(age)))
        .thenCompose(
            more -> more ? forgetRacesOlderThan(age) : CompletableFuture.completedFuture(true));
  }

  @Override
  public void close() {
    clubs.close();
    roomWrites.close();
    engine.close();
  }
}
