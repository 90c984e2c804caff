/**
 * Time since the start, counted from the server's last report. It reads the monotonic clock and
 * counts no ticks, so neither a wrong system clock nor a hidden tab changes it.
 */
export class RaceClock {
  private startedAt = performance.now();
  private stoppedAt?: number;

  get elapsedMs(): number {
    return (this.stoppedAt ?? performance.now()) - this.startedAt;
  }

  set(elapsedMs: number): void {
    this.startedAt = performance.now() - elapsedMs;
    this.stoppedAt = undefined;
  }

  stop(): void {
    this.stoppedAt ??= performance.now();
  }
}
