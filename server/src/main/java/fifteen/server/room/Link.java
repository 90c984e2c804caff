package fifteen.server.room;

/** A client's connection, as far as a room needs to know it. */
public interface Link {
  /** Whether it came with the room's watch key, which lets it watch and nothing else. */
  boolean hasWatchKey();
}
