package fifteen.server.hub.rooms;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.hub.Clock;
import fifteen.server.hub.Faults;
import fifteen.server.hub.Metrics;
import fifteen.server.hub.delivery.Outbox;
import fifteen.server.hub.limits.Pressure;
import fifteen.server.race.RaceEvent;
import fifteen.server.room.Effects;
import fifteen.server.room.Group;
import fifteen.server.room.Lineup;
import fifteen.server.room.Room;
import fifteen.server.room.RoomUpdate;
import fifteen.server.store.RoomStore;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one room: its commands one at a time, its alarm, and the effects that it asks for. */
public final class RoomRunner implements Effects {
  /** Something done to the room, in its turn. */
  @FunctionalInterface
  public interface Command {
    void apply(Room room, long now);
  }

  private static final int MAX_QUEUED = 10_000;
  private static final int DISK_TIMEOUT_MS = 5_000;
  private static final int RETRY_AFTER_FAULT_MS = 1_000;

  private final Clock clock;
  private final RoomStore store;
  private final Executor dealers;
  private final Outbox outbox;
  private final Pressure pressure;
  private final Metrics metrics;
  private final Mailbox mailbox = new Mailbox();
  private final Room room;

  private volatile CompletableFuture<?> lastUrgentWrite = CompletableFuture.completedFuture(null);

  // The rest is touched only from the mailbox.
  private long now;
  private long alarmAt = Long.MAX_VALUE;
  private @Nullable Future<?> alarm;
  private long usedAt;
  private long stepsHeld;
  private boolean lapsed;
  private boolean stopped;

  RoomRunner(
      Function<Effects, Room> opener,
      Clock clock,
      RoomStore store,
      Executor dealers,
      Outbox outbox,
      Pressure pressure,
      Metrics metrics) {
    this.clock = clock;
    this.store = store;
    this.dealers = dealers;
    this.outbox = outbox;
    this.pressure = pressure;
    this.metrics = metrics;
    usedAt = clock.now();
    room = opener.apply(this);
  }

  public boolean isSwamped() {
    return mailbox.size() > MAX_QUEUED;
  }

  public void run(Command command) {
    run(clock.now(), command, () -> {});
  }

  /** A command keeps the time of its arrival, so a busy room adds nothing to a racer's result. */
  public void run(long arrivedAt, Command command, Runnable ifLapsed) {
    mailbox.execute(
        () -> {
          if (lapsed) {
            Faults.logged(ifLapsed);
          } else if (!stopped) {
            now = Math.max(now, arrivedAt);
            usedAt = room.isDeserted() ? usedAt : now;
            boolean sound = Faults.logged(() -> command.apply(room, now));
            Faults.logged(() -> afterCommand(sound));
          }
        });
  }

  /** Reads something from the room, in its turn. */
  public <T> CompletableFuture<T> ask(Function<Room, T> question) {
    return CompletableFuture.supplyAsync(() -> question.apply(room), mailbox);
  }

  /** Completes once the room is on the disk, or is known not to be. */
  CompletableFuture<?> start() {
    run(Room::tick);
    return ask(Room::isDeserted).thenCompose(unused -> lastUrgentWrite);
  }

  /** Ends the room if no socket has been in it for that long. */
  void lapseIfIdleFor(Duration idle, Runnable then) {
    run(
        (unused, time) -> {
          if (room.isDeserted() && time - usedAt >= idle.toMillis()) {
            lapsed = true;
            then.run();
          }
        });
  }

  /** Stores the latest steps, and takes no more commands. */
  CompletableFuture<?> stop() {
    run(
        (unused, time) -> {
          stopped = true;
          room.checkpoint(time);
        });
    return ask(Room::isDeserted);
  }

  @Override
  public void send(Group to, ServerMessage message) {
    metrics.sent(message);
    outbox.send(to, message);
  }

  @Override
  public void close(Group who, CloseCode why) {
    outbox.close(who, why);
  }

  @Override
  public void count(RaceEvent event) {
    metrics.count(event);
  }

  @Override
  public void store(RoomUpdate update) {
    CompletableFuture<Boolean> kept = store.save(update);
    if (!update.isUrgent()) {
      var unused = kept.thenAccept(isKept -> reportIfLost(update, isKept));
      return;
    }
    Outbox.Batch held = outbox.hold();
    Future<?> timeout = clock.at(clock.now() + DISK_TIMEOUT_MS, () -> kept.complete(false));
    lastUrgentWrite =
        kept.thenAccept(
            isKept -> {
              timeout.cancel(false);
              run((unused, time) -> held.release());
              reportIfLost(update, isKept);
            });
  }

  @Override
  public void deal(Supplier<Lineup> work) {
    dealers.execute(
        () ->
            Faults.logged(
                () -> {
                  Lineup lineup = work.get();
                  run((unused, time) -> room.dealt(lineup, time));
                }));
  }

  private void reportIfLost(RoomUpdate update, boolean kept) {
    if (!kept) {
      run((unused, time) -> room.storeFailed(update, time));
    }
  }

  private void afterCommand(boolean sound) {
    outbox.flush();
    long held = lapsed ? 0 : room.stepsHeld();
    pressure.addStepsHeld(held - stepsHeld);
    stepsHeld = held;
    long next = sound ? room.nextTick() : now + RETRY_AFTER_FAULT_MS;
    if (lapsed || stopped) {
      setAlarm(Long.MAX_VALUE);
    } else if (next < alarmAt) {
      setAlarm(next);
    }
  }

  private void setAlarm(long time) {
    if (alarm != null) {
      alarm.cancel(false);
    }
    alarmAt = time;
    long due = Math.max(time, now);
    alarm = time == Long.MAX_VALUE ? null : clock.at(due, () -> run((unused, woke) -> wake(due)));
  }

  private void wake(long due) {
    long msLate = Math.max(0, clock.now() - due);
    pressure.roomWoke(msLate);
    metrics.roomWoke(msLate);
    setAlarm(Long.MAX_VALUE);
    room.tick(now);
  }
}
