package fifteen.server.room;

/** How busy the server is. */
public interface Load {
  /** How long steps are gathered for members: 50 ms, less the most that the clock's beat adds. */
  int GATHER_MS = 47;

  /** The same for watchers, or longer while the server is overloaded. */
  int watchersGatherMs();

  /** Whether the races under way hold all the steps that memory allows. */
  boolean isOutOfMemory();
}
