import type { Driver } from "../driver/driver.ts";
import { figure, table } from "../report/format.ts";
import { sleep } from "../waiting.ts";
import { type Refusal, refusalOf } from "../wire/http.ts";

export interface Second {
  at: number;
  slowed: boolean;
  refusal: Refusal | undefined;
  row: string[];
}

/** What racers, spectators and a newcomer get, second by second. */
export class Timeline {
  readonly seconds: Second[] = [];

  constructor(private readonly driver: Driver) {}

  async second(loops: number): Promise<Second> {
    let refusal: Refusal | undefined;
    const tally = await this.driver.meter.during(async () => {
      await sleep(1);
      refusal = await refusalOf(() => this.driver.createRoom());
    });
    const rates = (["racer", "spectator"] as const).map((role) =>
      this.driver.updateRate(tally, role),
    );
    const at = this.seconds.length;
    const figures = [...rates, tally.stepDelay.racer.percentile(99)].map(figure);
    const row = [`${at}`, `${loops}`, ...figures, refusal ? "refused" : "opened"];
    console.error(row.join(" | "));
    const second = { at, slowed: this.driver.spectatorsSlowed(tally), refusal, row };
    this.seconds.push(second);
    return second;
  }

  /** Only the seconds in which the server's conduct changed. */
  table(): string {
    const changes = this.seconds.filter(({ slowed, refusal }, at) => {
      const before = this.seconds[at - 1];
      return !before || slowed !== before.slowed || !refusal !== !before.refusal;
    });
    const rates = ["A racer's updates a second", "A spectator's"];
    return table(
      ["Second", "Busy loops", ...rates, "Racers' p99 (ms)", "A new room"],
      changes.map(({ row }) => row),
    );
  }
}
