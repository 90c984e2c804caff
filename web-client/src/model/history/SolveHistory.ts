import { signal } from "@preact/signals";
import { type Change, SolveDatabase } from "./database";
import { markSeen } from "./seenStarts";
import type { Solve } from "./solve";

/** This browser's solves: held in memory, written through to the database, shared between tabs. */
export class SolveHistory {
  /** Oldest first. */
  readonly solves = signal<readonly Solve[]>([]);
  readonly loaded = signal(false);
  /** False once the browser has refused to store: new solves then last only as long as the page. */
  readonly kept = signal(true);

  private readonly database = new SolveDatabase();
  private readonly otherTabs = new BroadcastChannel("fifteen.history");
  private readonly loading = this.load();

  constructor() {
    this.otherTabs.onmessage = ({ data }: MessageEvent<Change>) =>
      this.loading.then(() => this.show(data));
  }

  /**
   * Stores a solve that is under way, without listing it yet. If the tab closes before `save`
   * replaces it, it stays as written: abandoned.
   */
  reserve(solve: Solve): Promise<void> {
    return this.store({ put: [solve], removed: [] });
  }

  save(solve: Solve): Promise<void> {
    return this.apply({ put: [solve], removed: [] });
  }

  /** Adds those of `solves` that are not here yet, and tells how many that was. */
  async merge(solves: readonly Solve[]): Promise<number> {
    await this.loading;
    const fresh = new Map(solves.map((solve) => [solve.id, solve]));
    for (const { id } of this.solves.peek()) fresh.delete(id);
    await this.apply({ put: [...fresh.values()], removed: [] });
    return fresh.size;
  }

  /** They are shown until they are gone, since leaving the page would cut the write short. */
  async remove(solves: readonly Solve[]): Promise<void> {
    markSeen(solves.filter((solve) => solve.kind === "practice"));
    const change = { put: [], removed: solves.map((solve) => solve.id) };
    await this.store(change);
    this.show(change);
    this.otherTabs.postMessage(change);
  }

  private async load(): Promise<void> {
    try {
      const stored = await this.database.all();
      this.show({ put: [...stored, ...this.solves.peek()], removed: [] });
    } catch {
      this.kept.value = false;
    }
    this.loaded.value = true;
  }

  private async apply(change: Change): Promise<void> {
    this.show(change);
    await this.store(change);
    this.otherTabs.postMessage(change);
  }

  private async store(change: Change): Promise<void> {
    try {
      await this.database.write(change);
    } catch {
      this.kept.value = false;
    }
  }

  private show({ put, removed }: Change): void {
    const latest = new Map(put.map((solve) => [solve.id, solve]));
    const gone = new Set(removed);
    const others = this.solves.peek().filter(({ id }) => !latest.has(id) && !gone.has(id));
    this.solves.value = [...others, ...latest.values()].sort(oldestFirst);
  }
}

function oldestFirst(a: Solve, b: Solve): number {
  return Number(a.at > b.at) - Number(a.at < b.at);
}

let shared: SolveHistory | undefined;

/** The page's one history, loaded on first use. */
export function solveHistory(): SolveHistory {
  shared ??= new SolveHistory();
  return shared;
}
