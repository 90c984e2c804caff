package fifteen.server.hub;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.race.RaceEvent;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** What the hub counts. No label ever holds a room's code or a name. */
public final class Metrics {
  private final MeterRegistry meters;
  private final Counter racesStarted;
  private final Counter racesEnded;
  private final Counter steps;
  private final Timer queueDelay;

  public Metrics(MeterRegistry meters) {
    this.meters = meters;
    racesStarted =
        Counter.builder("fifteen.races.started").description("Races started").register(meters);
    racesEnded = Counter.builder("fifteen.races.ended").description("Races ended").register(meters);
    steps = Counter.builder("fifteen.steps").description("Steps played").register(meters);
    queueDelay =
        Timer.builder("fifteen.queue.delay")
            .description("How long past their time rooms are woken")
            .register(meters);
    refusals("rate_limited");
  }

  public void refused(ErrorCode code) {
    refusals(code.name().toLowerCase(Locale.ROOT)).increment();
  }

  public long read(String gauge) {
    return (long) meters.get(gauge).gauge().value();
  }

  void gauge(String name, String description, Supplier<Number> value) {
    Gauge.builder(name, value).description(description).register(meters);
  }

  public void roomWoke(long msLate) {
    queueDelay.record(msLate, TimeUnit.MILLISECONDS);
  }

  public void sent(ServerMessage message) {
    if (message instanceof ServerMessage.Failure failure) {
      refused(failure.code());
    } else if (message instanceof ServerMessage.Rejected rejected) {
      refusals(rejected.reason().name().toLowerCase(Locale.ROOT)).increment();
    }
  }

  public void count(RaceEvent event) {
    if (event instanceof RaceEvent.Moved moved) {
      steps.increment(moved.steps());
    } else if (event instanceof RaceEvent.Started) {
      racesStarted.increment();
    } else if (event instanceof RaceEvent.Ended) {
      racesEnded.increment();
    }
  }

  private Counter refusals(String code) {
    return Counter.builder("fifteen.refusals")
        .description("Messages and requests refused")
        .tag("code", code)
        .register(meters);
  }
}
