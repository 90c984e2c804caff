package fifteen.server.loop;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that reads sockets and runs alarms, in rounds. Nothing that it runs may block. */
public final class EventLoop {
  private static final Logger LOG = LoggerFactory.getLogger(EventLoop.class);

  /** Waking for each message costs more than the message, so a round lasts this long. */
  private static final long ROUND_NANOS = Duration.ofMillis(2).toNanos();

  /** A socket that waits for its turn is selected again each round, and must queue only once. */
  private static final class Reader implements Runnable {
    final @Nullable String address;
    final Runnable read;
    boolean queued;

    Reader(@Nullable String address, Runnable read) {
      this.address = address;
      this.read = read;
    }

    @Override
    public void run() {
      queued = false;
      try {
        read.run();
      } catch (RuntimeException | StackOverflowError e) {
        LOG.error("A fault in the server, please report it:", e);
      }
    }
  }

  private final Selector selector;
  private final Thread thread;
  private final Alarms alarms = new Alarms();
  private final ReadingTurns turns = new ReadingTurns(System::nanoTime);
  private final Queue<Reader> readable = new ArrayDeque<>();
  private LongConsumer readingNanos = unused -> {};

  EventLoop(String name) {
    try {
      selector = Selector.open();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    thread = new Thread(this::run, name);
    thread.setDaemon(true);
  }

  /**
   * Runs {@code read} once in each round in which the channel has input. Channels of one address
   * share a turn, and those with none have no limit.
   */
  public SelectionKey register(SelectableChannel channel, @Nullable String address, Runnable read)
      throws ClosedChannelException {
    SelectionKey key = channel.register(selector, SelectionKey.OP_READ, new Reader(address, read));
    selector.wakeup();
    return key;
  }

  /** Runs the task once {@link System#nanoTime} has reached {@code dueAt}. */
  public Future<?> at(long dueAt, Runnable task) {
    Future<?> alarm = alarms.add(dueAt, task);
    if (!Thread.currentThread().equals(thread)) {
      selector.wakeup();
    }
    return alarm;
  }

  void start(LongConsumer readingNanos) {
    this.readingNanos = readingNanos;
    thread.start();
  }

  void close() {
    try {
      selector.close();
    } catch (IOException e) {
      LOG.debug("A selector did not close", e);
    }
  }

  private void run() {
    while (selector.isOpen()) {
      try {
        select();
        long start = System.nanoTime();
        runAlarms(read(start));
        pauseUntil(start + ROUND_NANOS);
      } catch (ClosedSelectorException closed) {
        return;
      } catch (IOException e) {
        LOG.error("Sockets could not be selected:", e);
        LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
      }
    }
  }

  /** Waits whole milliseconds at most. The pause after the round makes up the rest. */
  private void select() throws IOException {
    long ms = NANOSECONDS.toMillis(alarms.nanosToNext(System.nanoTime()));
    if (ms <= 0 || turns.anyWaiting()) {
      selector.selectNow(this::selected);
    } else {
      selector.select(this::selected, ms);
    }
  }

  private void selected(SelectionKey key) {
    Reader reader = (Reader) key.attachment();
    if (!reader.queued) {
      reader.queued = true;
      readable.add(reader);
    }
  }

  /** Gives the time that it took. */
  private long read(long start) {
    turns.beginRound();
    for (Reader reader; (reader = readable.poll()) != null; ) {
      if (reader.address == null) {
        reader.run();
      } else {
        turns.read(reader.address, reader);
      }
    }
    long nanos = System.nanoTime() - start;
    // One address's flood is no overload, or it would have everyone refused a room.
    readingNanos.accept(nanos - turns.floodedNanos());
    return nanos;
  }

  /** Alarms get as long as reading took, or one turn, so that neither can starve the other. */
  private void runAlarms(long readNanos) {
    long now = System.nanoTime();
    long end = now + Math.max(readNanos, ReadingTurns.TURN_NANOS);
    for (Runnable alarm; now - end < 0 && (alarm = alarms.takeDue(now)) != null; ) {
      alarm.run();
      now = System.nanoTime();
    }
  }

  private void pauseUntil(long roundEnd) {
    if (!turns.anyWaiting()) {
      long now = System.nanoTime();
      LockSupport.parkNanos(Math.min(roundEnd - now, alarms.nanosToNext(now)));
    }
  }
}
