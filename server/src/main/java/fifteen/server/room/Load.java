package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;

/** What the server can spare for one room. */
public interface Load {
  /** How long steps are gathered for members: 50 ms, less the most that the clock's beat adds. */
  int GATHER_MS = 47;

  /** The same for watchers, or longer while the server is overloaded. */
  int watchersGatherMs();

  /** False while the server is overloaded and this room is among the costliest. */
  boolean allowsChat();

  /** Whether the room may take that much more memory. */
  boolean canGrowBy(long bytes);

  /** Whether the sender of the present command may have that much more memory for their steps. */
  boolean canHoldSteps(long bytes);

  /** Counts the memory against that sender, until {@link #releaseSteps}. */
  void holdSteps(long bytes);

  void releaseSteps();

  default void requireMemory(long bytes, Reason otherwise) {
    if (!canGrowBy(bytes)) {
      throw new Refusal(ErrorCode.SERVER_FULL, otherwise);
    }
  }
}
