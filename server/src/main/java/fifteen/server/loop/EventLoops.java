package fifteen.server.loop;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** A room's sockets and alarms all go to one loop, so its steps never change thread. */
public final class EventLoops implements AutoCloseable {
  private final List<EventLoop> loops;

  public EventLoops(int count) {
    loops = IntStream.rangeClosed(1, count).mapToObj(n -> new EventLoop("rooms-" + n)).toList();
  }

  /** Each loop tells {@code readingNanos}, on its own thread, for how long it has read. */
  public void start(LongConsumer readingNanos) {
    loops.forEach(loop -> loop.start(readingNanos));
  }

  /** Codes are random, so rooms spread evenly. */
  public EventLoop of(String code) {
    return loops.get(Math.floorMod(code.hashCode(), loops.size()));
  }

  @Override
  public void close() {
    loops.forEach(EventLoop::close);
  }
}
