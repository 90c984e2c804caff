import { Route } from "../driver/route.ts";
import { Client } from "../wire/client.ts";
import { post } from "../wire/http.ts";

const STEPS = 8;
const FASTER_MS = 800;

export type Side = "near" | "far";

export interface Plan {
  faster: Side;
  leadMs: number;
}

export interface Outcome extends Plan {
  fasterWon: boolean;
  /** How far the lead on the solvers' own clocks was from the planned one. */
  errorMs: number;
}

interface Solver {
  client: Client;
  id: string;
}

/** A room in which a solver beside the server races one behind a proxy, again and again. */
export class Duel implements Disposable {
  static async open(hosts: Record<Side, string>, lagCreditMs: number): Promise<Duel> {
    const route = Route.shuffled(STEPS);
    const settings = { board: route.toString(), countdownSeconds: 0, lagCreditMs };
    const { code } = await post<{ code: string }>(`http://${hosts.near}/api/rooms`, settings);
    const seat = async (name: Side) => {
      const client = new Client(hosts[name], code);
      return { client, id: (await client.join({ name })).you };
    };
    const steps = Array.from({ length: STEPS }, () => route.stepHome());
    return new Duel({ near: await seat("near"), far: await seat("far") }, steps);
  }

  private constructor(
    private readonly solvers: Record<Side, Solver>,
    private readonly steps: string[],
  ) {}

  async race(plan: Plan): Promise<Outcome> {
    const { near, far } = this.solvers;
    const [faster, slower] = plan.faster === "near" ? [near, far] : [far, near];
    near.client.send({ type: "start" });
    const [fasterMs, slowerMs, { winner }] = await Promise.all([
      this.solve(faster, FASTER_MS),
      this.solve(slower, FASTER_MS + plan.leadMs),
      near.client.next("results"),
      far.client.next("results"),
    ]);
    const errorMs = Math.abs(slowerMs - fasterMs - plan.leadMs);
    return { ...plan, fasterWon: winner === faster.id, errorMs };
  }

  [Symbol.dispose](): void {
    for (const { client } of Object.values(this.solvers)) client[Symbol.dispose]();
  }

  /** Steps evenly from the moment that `go` arrives, and gives the time that it really took. */
  private async solve({ client }: Solver, ms: number): Promise<number> {
    const { race } = await client.next("go");
    const goAt = performance.now();
    for (const [seq, steps] of this.steps.entries()) {
      await Bun.sleep(Math.max(0, goAt + (ms * (seq + 1)) / STEPS - performance.now()));
      client.send({ type: "move", race, seq, steps });
    }
    return performance.now() - goAt;
  }
}
