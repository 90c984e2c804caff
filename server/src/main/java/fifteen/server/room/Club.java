package fifteen.server.room;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a room knows of its club. People are named by their ids. */
public record Club(
    String id, String name, Set<String> admins, Set<String> blocked, @Nullable Daily daily) {
  /**
   * Makes the room its owner's one try at a day's board.
   *
   * @param closesAt the end of that day, in milliseconds of the epoch
   */
  public record Daily(String date, long closesAt) {}
}
