package fifteen.server.hub.rooms;

import fifteen.protocol.message.Phase;
import fifteen.server.hub.Clock;
import fifteen.server.hub.Faults;
import fifteen.server.hub.delivery.Outbox;
import fifteen.server.hub.limits.RoomLoad;
import fifteen.server.room.Effects;
import fifteen.server.room.Ownership;
import fifteen.server.room.Room;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs one room's commands, one at a time, and wakes the room when it asks. */
public final class RoomRunner {
  /** Something done to the room, in its turn. */
  @FunctionalInterface
  public interface Command {
    void apply(Room room, long now);
  }

  private static final int MAX_QUEUED = 10_000;
  private static final int RETRY_AFTER_FAULT_MS = 1_000;

  /** How long a new room's maker waits for the disk. */
  private static final int START_WITHIN_MS = 5_000;

  private final Clock clock;
  private final Outbox outbox;
  private final RoomLoad load;
  private final LongConsumer wokeLate;
  private final Mailbox mailbox;
  private final RoomEffects effects;
  private final Room room;

  private final CompletableFuture<Boolean> over = new CompletableFuture<>();

  private volatile Ownership ownership;

  // The rest is touched only from the mailbox.
  private long now;
  private long alarmAt = Long.MAX_VALUE;
  private @Nullable Future<?> alarm;
  private boolean lapsed;
  private boolean stopped;

  RoomRunner(
      Function<Effects, Room> opener,
      Function<RoomRunner, RoomEffects> effectsFor,
      Clock clock,
      Mailbox mailbox,
      Outbox outbox,
      RoomLoad load,
      LongConsumer wokeLate) {
    this.clock = clock;
    this.mailbox = mailbox;
    this.outbox = outbox;
    this.load = load;
    this.wokeLate = wokeLate;
    effects = effectsFor.apply(this);
    room = opener.apply(effects);
    ownership = room.ownership();
  }

  /** For use in a command. */
  public RoomLoad load() {
    return load;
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
            boolean sound = Faults.logged(() -> command.apply(room, now));
            Faults.logged(() -> afterCommand(sound));
          }
        });
  }

  /** Reads something from the room, in its turn. */
  public <T> CompletableFuture<T> ask(Function<Room, T> question) {
    return CompletableFuture.supplyAsync(() -> question.apply(room), mailbox);
  }

  CompletableFuture<?> runAndStore(Command command) {
    run(command);
    return afterQueued()
        .thenCompose(unused -> CompletableFuture.anyOf(effects.lastUrgentWrite(), over));
  }

  /** Completes once the room is on the disk, or is known not to be, or the disk is too slow. */
  CompletableFuture<?> start(Command first) {
    load.open();
    run(first);
    CompletableFuture<?> stored = runAndStore(Room::tick);
    var unused = clock.at(clock.now() + START_WITHIN_MS, () -> stored.complete(null));
    return stored;
  }

  /** Called about once a second. It ends the room if no socket has been in it for that long. */
  void makeRound(Duration idle, Runnable onLapse) {
    run(
        (unused, time) -> {
          load.endRound();
          outbox.dropIfStuck(time);
          if (room.isIdleFor(idle, time)) {
            room.end(time);
            lapse(onLapse);
          }
        });
  }

  /** As of the room's last command. It can be read from any thread. */
  Ownership ownership() {
    return ownership;
  }

  void end(Runnable onLapse) {
    run(
        (unused, time) -> {
          room.end(time);
          lapse(onLapse);
        });
  }

  /** Stores the latest steps, and takes no more commands. */
  CompletableFuture<?> stop() {
    run(
        (unused, time) -> {
          room.checkpoint(time);
          halt();
        });
    return afterQueued();
  }

  /** Stops only a lobby that nobody is in, and that the store has whole. */
  CompletableFuture<Boolean> stopIfDeserted() {
    return ask(
        unused -> {
          boolean stops =
              !stopped
                  && !lapsed
                  && room.isDeserted()
                  && room.view().phase() == Phase.LOBBY
                  && effects.isSettled();
          if (stops) {
            halt();
            discard();
          }
          return stops;
        });
  }

  /** Gives back the memory that a stopped room is counted as holding. */
  void discard() {
    mailbox.execute(
        () -> {
          if (!lapsed) {
            load.close();
          }
        });
  }

  private void halt() {
    stopped = true;
    setAlarm(Long.MAX_VALUE);
    over.complete(true);
  }

  private CompletableFuture<?> afterQueued() {
    return CompletableFuture.runAsync(() -> {}, mailbox);
  }

  private void lapse(Runnable then) {
    lapsed = true;
    load.close();
    then.run();
    over.complete(true);
  }

  private void afterCommand(boolean sound) {
    ownership = room.ownership();
    outbox.flush(now);
    if (lapsed || stopped) {
      setAlarm(Long.MAX_VALUE);
      return;
    }
    load.holds(room.bytes() + outbox.heldBytes());
    long next = sound ? room.nextTick() : now + RETRY_AFTER_FAULT_MS;
    if (next < alarmAt) {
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
    wokeLate.accept(Math.max(0, clock.now() - due));
    setAlarm(Long.MAX_VALUE);
    room.tick(now);
  }
}
