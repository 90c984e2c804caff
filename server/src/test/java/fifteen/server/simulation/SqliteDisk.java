package fifteen.server.simulation;

import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.Store;
import fifteen.server.store.StoredRace;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;

/** The real store, which a restart closes and opens again. */
final class SqliteDisk implements Disk {
  private final Path folder;
  private final World world;
  private Store store;

  SqliteDisk(Path folder, World world) {
    this.folder = folder;
    this.world = world;
    store = open();
  }

  @Override
  public boolean write(RoomUpdate update) {
    return store.save(update).join();
  }

  @Override
  public SavedRoom reopen(String code) {
    world.count(Event.RESTART_FROM_SQLITE);
    store.close();
    store = open();
    return store.rooms().stream()
        .filter(room -> room.code().equals(code))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public Optional<RaceRecord> record(String raceId) {
    return store.race(raceId).map(StoredRace::record);
  }

  @Override
  public void close() {
    store.close();
  }

  private Store open() {
    return new Store(folder, InstantSource.system(), new SimpleMeterRegistry());
  }
}
