package fifteen.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.record.RaceRecord;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays seeded evenings on the real hub. {@code -Dsimulation.seeds=N} sets how many, and {@code
 * -Dsimulation.seed=N} replays one with a trace.
 */
class SimulationTest {
  private static final int USUAL_SEEDS = 1_000;
  private static final int HAPPENINGS = 300;
  private static final int SQLITE_EVERY = 200;

  @TempDir Path folder;

  private final Map<Event, Long> counts = new EnumMap<>(Event.class);

  @Test
  void everyPromiseHoldsWhateverHappens() {
    Long only = Long.getLong("simulation.seed");
    if (only != null) {
      play(only, true);
      return;
    }
    int seeds = Integer.getInteger("simulation.seeds", USUAL_SEEDS);
    for (long seed = 1; seed <= seeds; seed++) {
      play(seed, false);
    }
    System.out.println(seeds + " seeds: " + counts);
    if (seeds >= USUAL_SEEDS) {
      assertThat(counts).as("what the seeds brought about").containsKeys(Event.values());
    }
  }

  /** An evening, and at times a second one against the ghosts of the first. */
  private void play(long seed, boolean traced) {
    var world = new World(seed, counts, traced);
    try (var faults = new FaultLog(world::fail);
        Disk disk =
            seed % SQLITE_EVERY == 0
                ? new SqliteDisk(folder.resolve("seed" + seed), world)
                : new MemoryDisk()) {
      List<RaceRecord> records = evening(world, disk, Optional.empty());
      if (!records.isEmpty() && world.dice.oneIn(5)) {
        evening(world, disk, Optional.of(world.dice.pick(records)));
      }
    } catch (AssertionError | RuntimeException failure) {
      throw new AssertionError(
          "Seed %d fails; replay it with -Dsimulation.seed=%d. %s".formatted(seed, seed, failure),
          failure);
    }
  }

  private static List<RaceRecord> evening(World world, Disk disk, Optional<RaceRecord> ghostsOf) {
    var evening = new Evening(world, disk, ghostsOf);
    var chaos = new Chaos(world, evening);
    for (int i = 0; i < HAPPENINGS; i++) {
      chaos.next();
      world.requireNoFailure();
    }
    List<RaceRecord> records = evening.close();
    world.requireNoFailure();
    return records;
  }
}
