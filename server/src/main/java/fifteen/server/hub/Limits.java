package fifteen.server.hub;

import java.time.Duration;

/**
 * What the operator allows, and the heap from which the other bounds follow. For an address, zero
 * is no limit.
 */
public record Limits(
    int rooms,
    int sockets,
    int roomsPerMinute,
    int socketsPerAddress,
    Duration roomIdle,
    long heapBytes) {
  private static final int BYTES_PER_SOCKET = 16 << 10;

  /** Sockets may fill a third of the heap. */
  public Limits {
    sockets = (int) Math.min(sockets, heapBytes / 3 / BYTES_PER_SOCKET);
  }

  public Limits(
      int rooms, int sockets, int roomsPerMinute, int socketsPerAddress, Duration roomIdle) {
    this(
        rooms,
        sockets,
        roomsPerMinute,
        socketsPerAddress,
        roomIdle,
        Runtime.getRuntime().maxMemory());
  }

  /** What all rooms together may hold. */
  public long roomBytes() {
    return heapBytes / 5;
  }

  /** A tenth of the rooms, or of a small number a half. */
  public int roomsPerAddress() {
    return Math.max(rooms / 10, Math.min(20, (rooms + 1) / 2));
  }
}
