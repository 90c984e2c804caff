package fifteen.server.hub.limits;

import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.Load;
import org.jspecify.annotations.Nullable;

/** What one room uses of the server, and who pays for it. It is used only in the room's turn. */
public final class RoomLoad implements Load {
  /** Memory is reported in pieces, so that a step takes no lock. */
  private static final int REPORT_BYTES = 1 << 10;

  private final String maker;
  private final MemoryBudget memory;
  private final AddressBudgets budgets;
  private final Pressure pressure;
  private long bytes;
  private long work;
  private long workAtLastRound;
  private int level;

  /** The address that last asked for a race, which pays for its record. */
  private @Nullable String starter;

  public RoomLoad(String maker, MemoryBudget memory, AddressBudgets budgets, Pressure pressure) {
    this.maker = maker;
    this.memory = memory;
    this.budgets = budgets;
    this.pressure = pressure;
  }

  public String maker() {
    return maker;
  }

  public void open() {
    memory.add(maker, 1, 0);
  }

  public void close() {
    memory.add(maker, -1, -bytes);
  }

  public void holds(long current) {
    if (Math.abs(current - bytes) >= REPORT_BYTES) {
      memory.add(maker, 0, current - bytes);
      bytes = current;
    }
  }

  public void worked(long more) {
    work += more;
  }

  /** All the work that the room has ever caused. */
  long work() {
    return work;
  }

  public void endRound() {
    level = pressure.levelOf(work - workAtLastRound);
    workAtLastRound = work;
  }

  /** Refuses an address that has used up its disk. */
  void askedForRace(String address) {
    budgets.requireDisk(address);
    starter = address;
  }

  public void recorded(RaceRecord record) {
    if (starter != null) {
      budgets.chargeFor(record, starter);
    }
  }

  @Override
  public int watchersGatherMs() {
    return Pressure.gatherMsAt(level);
  }

  @Override
  public boolean allowsChat() {
    return level < Pressure.SLOWEST_LEVEL;
  }

  @Override
  public boolean canGrowBy(long more) {
    return memory.allows(maker, bytes, more);
  }
}
