package fifteen.server.hub;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.room.Census;
import fifteen.server.room.Effects;
import fifteen.server.room.Group;
import fifteen.server.room.Lineup;
import fifteen.server.room.Room;
import fifteen.server.room.RoomUpdate;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives one room what it lacks: a queue for its commands, a timer, sockets and a disk. */
final class RoomRunner implements Effects {
  private static final int MAX_QUEUED = 10_000;
  private static final int DISK_PATIENCE_MS = 5_000;
  private static final int RETRY_AFTER_FAULT_MS = 1_000;

  private final String code;
  private final Rooms rooms;
  private final Services services;
  private final Mailbox mailbox = new Mailbox();
  private final Outbox outbox;
  private final Room room;

  // The rest is touched only from the mailbox.
  private long now;
  private long alarmAt = Long.MAX_VALUE;
  private @Nullable Future<?> alarm;

  private boolean deserted;
  private boolean lapsed;
  private boolean stopped;

  private volatile CompletableFuture<?> lastHold = CompletableFuture.completedFuture(null);
  private volatile long stepsHeld;

  RoomRunner(String code, Rooms rooms, Services services, Function<Effects, Room> opener) {
    this.code = code;
    this.rooms = rooms;
    this.services = services;
    this.outbox = new Outbox(new Gallery(services.ushers(), services.pressure()));
    this.room = opener.apply(this);
  }

  /** Completes once the room is on the disk, or is known not to be. */
  CompletableFuture<?> start() {
    run(services.now(), () -> room.tick(now));
    return ask(Room::isDeserted).thenCompose(unused -> lastHold);
  }

  void receive(Client client, ClientMessage message, long arrivedAt) {
    if (mailbox.size() > MAX_QUEUED) {
      client.close(CloseCode.TRY_LATER);
      return;
    }
    run(
        arrivedAt,
        () -> {
          try {
            handle(client, message);
          } catch (Refusal refusal) {
            room.refuse(client, refusal);
          }
        });
  }

  void refuse(Client client, Refusal refusal) {
    run(services.now(), () -> room.refuse(client, refusal));
  }

  void dropped(Client client) {
    run(
        services.now(),
        () -> {
          if (!lapsed) {
            room.dropped(client, now);
          }
        });
  }

  /** Reads something from the room, in its turn. */
  <T> CompletableFuture<T> ask(Function<Room, T> question) {
    return CompletableFuture.supplyAsync(() -> question.apply(room), mailbox);
  }

  /** Adds the room's figures to the metrics. Returns the steps it held when last it could say. */
  long census() {
    mailbox.execute(
        () -> {
          Census census = room.takeCensus();
          services.metrics().add(census);
          stepsHeld = census.stepsHeld();
        });
    return stepsHeld;
  }

  void lapseIfDeserted() {
    run(
        services.now(),
        () -> {
          if (room.isDeserted() && !lapsed) {
            lapsed = true;
            rooms.forget(code);
          }
        });
  }

  /** Stores the latest steps, and takes no more commands. */
  CompletableFuture<?> stop() {
    run(
        services.now(),
        () -> {
          if (!lapsed) {
            room.checkpoint(now);
          }
          stopped = true;
        });
    return ask(Room::isDeserted);
  }

  @Override
  public void send(Group to, ServerMessage message) {
    services.metrics().sent(message);
    outbox.send(to, message);
  }

  @Override
  public void close(Group who, CloseCode why) {
    outbox.close(who, why);
  }

  @Override
  public void store(RoomUpdate update) {
    CompletableFuture<Boolean> kept = services.store().save(update);
    Outbox.Batch held = update.isUrgent() ? outbox.hold() : null;
    CompletableFuture<?> settled =
        (held == null
                ? kept
                : kept.completeOnTimeout(false, DISK_PATIENCE_MS, TimeUnit.MILLISECONDS))
            .thenAccept(isKept -> stored(update, isKept, held));
    if (held != null) {
      lastHold = settled;
    }
  }

  @Override
  public void deal(Supplier<Lineup> work) {
    services
        .dealers()
        .execute(
            () ->
                Threads.logFaults(
                    () -> {
                      Lineup lineup = work.get();
                      run(services.now(), () -> room.dealt(lineup, now));
                    }));
  }

  private void stored(RoomUpdate update, boolean kept, Outbox.@Nullable Batch held) {
    if (held == null && kept) {
      return;
    }
    run(
        services.now(),
        () -> {
          if (held != null) {
            outbox.release(held);
          }
          if (!kept) {
            room.storeFailed(update, now);
          }
        });
  }

  private void handle(Client client, ClientMessage message) {
    if (lapsed) {
      client.answerWithoutRoom(message);
    } else if (!(message instanceof ClientMessage.Join join)) {
      room.receive(client, message, now);
      if (message instanceof ClientMessage.Move move) {
        services.pressure().stepsArrived(move.steps().length());
      }
    } else if (!client.isClosing()) {
      services.guesses().attempt(client.visitor(), join, () -> room.receive(client, join, now));
      client.joined();
    }
  }

  /** A command keeps the time of its arrival, so a busy room adds nothing to a racer's result. */
  private void run(long time, Runnable command) {
    mailbox.execute(
        () -> {
          if (!stopped) {
            now = Math.max(now, time);
            boolean sound = Threads.logFaults(command);
            Threads.logFaults(() -> afterCommand(sound));
          }
        });
  }

  private void afterCommand(boolean sound) {
    outbox.flush();
    if (lapsed || stopped) {
      setAlarm(Long.MAX_VALUE);
      return;
    }
    long next = sound ? room.nextTick() : now + RETRY_AFTER_FAULT_MS;
    if (next < alarmAt) {
      setAlarm(next);
    }
    if (deserted != room.isDeserted()) {
      deserted = !deserted;
      rooms.setDeserted(code, deserted);
    }
  }

  private void setAlarm(long time) {
    if (alarm != null) {
      alarm.cancel(false);
    }
    alarmAt = time;
    long due = Math.max(time, now);
    alarm =
        time == Long.MAX_VALUE
            ? null
            : services.clock().at(due, () -> run(services.now(), () -> wake(due)));
  }

  private void wake(long due) {
    long msLate = Math.max(0, services.now() - due);
    services.pressure().roomWoke(msLate);
    services.metrics().roomWoke(msLate);
    setAlarm(Long.MAX_VALUE);
    if (!lapsed) {
      room.tick(now);
    }
  }
}
