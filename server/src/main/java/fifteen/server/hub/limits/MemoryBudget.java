package fifteen.server.hub.limits;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.hub.Limits;
import java.util.HashMap;
import java.util.Map;

/**
 * The memory that rooms hold, counted against the address that made them, and a racer's many steps
 * against their own. An ordinary room may always have what it needs. A large one must fit its
 * address's share, and leave a quarter of the budget for ordinary ones.
 */
public final class MemoryBudget {
  private static final long ORDINARY_ROOM_BYTES = 96 << 10;

  private static final class Account {
    int rooms;
    long bytes;
  }

  private final long budget;
  private final long share;
  private final int roomsPerAddress;
  private final Map<String, Account> accounts = new HashMap<>();
  private long total;

  public MemoryBudget(Limits limits) {
    boolean byAddress = limits.roomsPerMinute() > 0;
    budget = limits.roomBytes();
    share = byAddress ? budget / 4 : budget;
    roomsPerAddress = byAddress ? limits.roomsPerAddress() : Integer.MAX_VALUE;
  }

  public synchronized long total() {
    return total;
  }

  public synchronized void requireRoomFor(String address) {
    Account account = accounts.get(address);
    if (account != null && account.rooms >= roomsPerAddress) {
      throw new Refusal(ErrorCode.RATE_LIMITED, Reason.TOO_MANY_OPEN_ROOMS);
    }
  }

  synchronized boolean allows(String address, long roomBytes, long more) {
    return roomBytes + more <= ORDINARY_ROOM_BYTES
        ? total + more <= budget
        : fitsShare(address, more);
  }

  synchronized boolean fitsShare(String address, long more) {
    Account account = accounts.get(address);
    return (account == null ? 0 : account.bytes) + more <= share && total + more <= budget / 4 * 3;
  }

  boolean countsAddresses() {
    return share < budget;
  }

  synchronized void add(String address, int rooms, long bytes) {
    Account account = accounts.computeIfAbsent(address, unused -> new Account());
    account.rooms += rooms;
    account.bytes += bytes;
    total += bytes;
    if (account.rooms == 0 && account.bytes == 0) {
      accounts.remove(address);
    }
  }
}
