/**
 * A racer's own time since the start: the server's, less the time that a message takes to get
 * here. It counts no ticks, so a hidden tab does not change it.
 */
export class RaceClock {
  private startedAt = { monotonic: performance.now(), system: Date.now() };
  private stoppedMs?: number;

  get elapsedMs(): number {
    // The monotonic clock may stand still while a device sleeps, and the system's may be set back.
    const { monotonic, system } = this.startedAt;
    return this.stoppedMs ?? Math.max(performance.now() - monotonic, Date.now() - system);
  }

  /**
   * Takes the server's time from a message that has just come. That may have been held up, by
   * `roundTripMs` at most, so a clock that is ahead by less than that is believed.
   */
  correct(serverMs: number, roundTripMs = Infinity): void {
    const ahead = this.elapsedMs - serverMs;
    const ms = ahead > 0 && ahead <= roundTripMs ? serverMs + ahead : serverMs;
    this.startedAt = { monotonic: performance.now() - ms, system: Date.now() - ms };
  }

  stop(): void {
    this.stoppedMs ??= this.elapsedMs;
  }
}
