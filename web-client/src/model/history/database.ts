import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { HISTORY_VERSION, type Solve } from "./solve";

interface Schema extends DBSchema {
  solves: { key: string; value: Solve };
}

export interface Change {
  readonly put: readonly Solve[];
  readonly removed: readonly string[];
}

/**
 * Solves in IndexedDB, one row each, so that tabs never overwrite one another's. Every method
 * rejects where storage is blocked or full, or was written by a newer release.
 */
export class SolveDatabase {
  private opened: Promise<IDBPDatabase<Schema>> | undefined;

  async all(): Promise<Solve[]> {
    return (await this.open()).getAll("solves");
  }

  /** Applies all of a change or none of it. */
  async write({ put, removed }: Change): Promise<void> {
    const transaction = (await this.open()).transaction("solves", "readwrite");
    await Promise.all([
      ...put.map((solve) => transaction.store.put(solve)),
      ...removed.map((id) => transaction.store.delete(id)),
      transaction.done,
    ]);
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    this.opened ??= openDB<Schema>("fifteen.history", HISTORY_VERSION, {
      // A row of version 1 is one of version 2 as it stands.
      upgrade: (database, oldVersion) => {
        if (oldVersion === 0) database.createObjectStore("solves", { keyPath: "id" });
      },
      // A newer release in another tab cannot upgrade until this one lets go.
      blocking: () => this.opened?.then((database) => database.close()),
      terminated: () => {
        this.opened = undefined;
      },
    });
    return this.opened;
  }
}
