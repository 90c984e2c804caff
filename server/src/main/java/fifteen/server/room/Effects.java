package fifteen.server.room;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.race.RaceEvent;

/** What a room asks of the world. None of it may block, or call back before it returns. */
public interface Effects {
  void send(Group to, ServerMessage message);

  /** Closes the links, after what was sent to them before. */
  void close(Group who, CloseCode why);

  /**
   * If the update is urgent, nothing that the current command or a later one sends may leave until
   * it is on disk. A failure is reported to {@link Room#storeFailed}.
   */
  void store(RoomUpdate update);

  /** Measures the links' round trips afresh, and reports them to {@link Room#measured}. */
  void measure(Group who);

  /** A race has ended. Its record goes to {@link #store} as many times as it takes. */
  void recorded(RaceRecord record);

  /** Looks up members' latest times in the club, and hands them to {@link Room#recalled}. */
  void recall(String club, Size size);

  /** Adds the event to the server's metrics. */
  void count(RaceEvent event);

  /** Does the work elsewhere, and hands the result to {@link Room#dealt}. */
  void deal(Lineup.Order order);
}
