import type { Message, RaceRecord, Standing, TableRow } from "./messages.ts";

const outcome = ({ place, timeMs }: Standing) =>
  place === undefined ? "no place" : `place ${place} in ${timeMs} ms`;

/** Remembers all that any socket was told of a room's races, and holds what is stored against it. */
export class Judge {
  /** For each race and racer, every different outcome that was announced. */
  private readonly told = new Map<string, Map<string, Set<string>>>();
  /** The races whose results were announced. */
  readonly ended = new Set<string>();
  announcements = 0;

  get races(): string[] {
    return [...this.told.keys()];
  }

  hear(message: Message): void {
    if (message.type === "go") this.note(message.race, []);
    if (message.type === "finished") this.note(message.race, [{ ...message, id: message.player }]);
    if (message.type === "results") {
      const { race, winner, players } = message;
      const named = players.filter(({ id }) => id === winner).map((one) => ({ ...one, place: 1 }));
      this.note(race, [...players, ...named]);
      this.ended.add(race);
    }
    if (message.type === "welcome" && message.race) {
      const { id, over, players } = message.race;
      this.note(id, over ? players : players.filter(({ place }) => place !== undefined));
      if (over) this.ended.add(id);
    }
  }

  faultsOf(records: RaceRecord[]): string[] {
    return [...this.told].flatMap(([race, racers]) => {
      const record = records.find(({ id }) => id === race);
      if (!record) return [`race ${race} has no record`];
      const winners = record.players.filter(({ place }) => place === 1).length;
      const faults = winners === 1 ? [] : [`race ${race} has ${winners} winners`];
      for (const [racer, outcomes] of racers) {
        const standing = record.players.find(({ id }) => id === racer);
        const stored = standing ? outcome(standing) : "nothing";
        for (const told of outcomes) {
          if (told !== stored)
            faults.push(`race ${race}, ${racer}: told ${told}, stored ${stored}`);
        }
      }
      return faults;
    });
  }

  private note(race: string, standings: Standing[]): void {
    const racers = this.told.get(race) ?? new Map<string, Set<string>>();
    this.told.set(race, racers);
    for (const standing of standings) {
      racers.set(
        standing.id,
        (racers.get(standing.id) ?? new Set<string>()).add(outcome(standing)),
      );
    }
    if (standings.length > 0) this.announcements++;
  }
}

/** Where a club's table differs from its races, each counted once. All racers are members. */
export function faultsOfTable(rows: TableRow[], records: RaceRecord[]): string[] {
  const runs = records.flatMap(({ players }) => (players.length > 1 ? players : []));
  return [...new Set([...rows, ...runs].map(({ name }) => name))].flatMap((name) => {
    const own = runs.filter((run) => run.name === name);
    const due = `${own.filter(({ place }) => place === 1).length} of ${own.length}`;
    const row = rows.find((each) => each.name === name);
    const shown = `${row?.wins ?? 0} of ${row?.races ?? 0}`;
    return shown === due ? [] : [`${name} won ${due}, but the table says ${shown}`];
  });
}
