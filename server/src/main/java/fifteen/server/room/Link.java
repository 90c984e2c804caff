package fifteen.server.room;

import org.jspecify.annotations.Nullable;

/** A client's connection, as far as a room needs to know it. */
public interface Link {
  /** The watch key that it came with, which lets it watch and nothing else. */
  @Nullable String watchKey();

  /** The id of the person whose key it came with. */
  @Nullable String person();
}
