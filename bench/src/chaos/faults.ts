import { sleep, waitFor } from "../waiting.ts";
import { anyOf, type Cluster } from "./cluster.ts";
import type { Node } from "./node.ts";
import type { Postgres } from "./postgres.ts";
import type { Room } from "./room.ts";

const MEAN_GAP_SECONDS = 3.5;
const LONGEST_MOVE_SECONDS = 30;

/** Each lasts until its target works again. `share`, from 0 to 1, sets its length. */
const OF_A_NODE = {
  kill: (node: Node) => node.end("SIGKILL").then(() => node.start()),
  SIGTERM: (node: Node) => node.end("SIGTERM").then(() => node.start()),
  "pause of 0.5–5 s": (node: Node, share: number) => node.pause(0.5 + 4.5 * share),
  "pause of 9–13 s": (node: Node, share: number) => node.pause(9 + 4 * share),
  "cut of 1–12 s": (node: Node, share: number) => node.link.cut(1 + 11 * share),
};

const restart = (how: "stop" | "crash") => async (database: Postgres, share: number) => {
  await database.end(how);
  await sleep(4 * share);
  await database.start();
};

const OF_THE_DATABASE = {
  "fast restart": restart("stop"),
  "immediate restart": restart("crash"),
};

/** Numbers from 0 to 1 that depend on the seed alone. */
function seeded(seed: number): () => number {
  let drawn = 0;
  return () => Bun.hash.xxHash32(`${seed} ${drawn++}`) / 2 ** 32;
}

/** Does harm to a cluster, and counts it. */
export class Faults {
  readonly counts = new Map<string, number>();
  /** How many began before another was over. */
  overlapping = 0;
  private readonly harmed = new Set<Node | Postgres>();
  private readonly random: () => number;

  constructor(
    private readonly cluster: Cluster,
    seed: number,
  ) {
    this.random = seeded(seed);
  }

  /** Ends the busiest node, and gives the seconds until each of its rooms welcomed a racer elsewhere. */
  async timeMoves(kind: "kill" | "SIGTERM", rooms: Room[]): Promise<number[]> {
    await sleep(1 + this.random());
    const { node, codes } = await this.cluster.busiest();
    const moving = rooms.filter(({ code }) => codes.includes(code));
    const seconds: number[] = [];
    const endedAt = performance.now();
    for (const room of moving) room.nextWelcome().then((at) => seconds.push((at - endedAt) / 1000));
    this.count(kind);
    await node.end(kind === "kill" ? "SIGKILL" : kind);
    await waitFor(
      "the rooms to move",
      () => seconds.length === moving.length,
      LONGEST_MOVE_SECONDS,
    );
    await node.start();
    const back = ({ racers }: Room) => racers.every(({ socket }) => socket.welcomed);
    await waitFor("every racer to be back", () => rooms.every(back), LONGEST_MOVE_SECONDS);
    return seconds;
  }

  /** Faults of every kind in equal shares, at random gaps. A target has one at a time. */
  async atRandom(total: number): Promise<void> {
    const { nodes, database } = this.cluster;
    const kinds = [
      ...Object.entries(OF_A_NODE).map(
        ([kind, harm]) =>
          () =>
            this.begin(kind, nodes, harm),
      ),
      ...Object.entries(OF_THE_DATABASE).map(
        ([kind, harm]) =>
          () =>
            this.begin(kind, [database], harm),
      ),
    ];
    const order = Array.from({ length: total }, (_, index) => ({
      begin: kinds[index % kinds.length],
      rank: this.random(),
    }));
    for (const { begin } of order.sort((a, b) => a.rank - b.rank)) {
      await sleep(2 * MEAN_GAP_SECONDS * this.random());
      await begin?.();
    }
    await waitFor("the faults to end", () => this.harmed.size === 0, 180);
  }

  private async begin<Target extends Node | Postgres>(
    kind: string,
    targets: Target[],
    harm: (target: Target, share: number) => Promise<void>,
  ): Promise<void> {
    const free = () => targets.filter((target) => !this.harmed.has(target));
    await waitFor("a fault to end", () => free().length > 0, 180);
    const target = anyOf(free(), this.random);
    if (this.harmed.size > 0) this.overlapping++;
    this.harmed.add(target);
    this.count(kind);
    // A failure here ends the run.
    void harm(target, this.random()).then(() => this.harmed.delete(target));
  }

  private count(kind: string): void {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
    console.error(`${new Date().toISOString()} ${kind}`);
  }
}
