package fifteen.server.hub.limits;

import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.Load;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one room uses of the server, and who pays for it. It is used only in the room's turn. */
public final class RoomLoad implements Load {
  /** Memory is reported in pieces, so that a step takes no lock. */
  private static final int REPORT_BYTES = 1 << 10;

  private final String maker;
  private final MemoryBudget memory;
  private final AddressBudgets budgets;
  private final Pressure pressure;
  private final Map<String, Long> stepBytes = new HashMap<>();
  private String sender;
  private long lastJoinWork;
  private long bytes;
  private long work;
  private long workAtLastRound;
  private int level;

  /** The address that last asked for a race, which pays for its record. */
  private @Nullable String starter;

  public RoomLoad(String maker, MemoryBudget memory, AddressBudgets budgets, Pressure pressure) {
    this.maker = maker;
    this.sender = maker;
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
    releaseSteps();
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

  void commandFrom(String address) {
    sender = memory.countsAddresses() ? address : maker;
  }

  /**
   * Refuses an address that has used up its disk. Otherwise it pays for the race, if it gets one.
   */
  void askForRace(String address, Runnable command) {
    budgets.requireDisk(address);
    command.run();
    starter = address;
  }

  long lastJoinWork() {
    return lastJoinWork;
  }

  void joined(long cost) {
    lastJoinWork = cost;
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
  public boolean canHoldSteps(long more) {
    return memory.fitsShare(sender, more);
  }

  @Override
  public void holdSteps(long more) {
    if (more > 0) {
      stepBytes.merge(sender, more, Long::sum);
      memory.add(sender, 0, more);
    }
  }

  @Override
  public void releaseSteps() {
    stepBytes.forEach((address, held) -> memory.add(address, 0, -held));
    stepBytes.clear();
  }

  @Override
  public boolean canGrowBy(long more) {
    return memory.allows(maker, bytes, more);
  }
}
