package fifteen.server.room;

import fifteen.protocol.record.Script;
import java.util.List;
import java.util.Map;

/**
 * A whole room as it is stored.
 *
 * @param scripts those of ghosts and racing bots, by member id
 * @param runs the running race's steps, oldest first
 * @param elapsedMs the running race's clock
 */
public record SavedRoom(
    String code, RoomState state, Map<String, Script> scripts, List<Run> runs, int elapsedMs) {
  /** Steps of one racer that follow on from their run before. */
  public record Run(String racer, Script played) {}
}
