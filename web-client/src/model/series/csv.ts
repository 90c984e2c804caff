import { csvOf } from "../csv";
import type { SeriesKind, SeriesView } from "../net/wire";
import { teamName } from "./describe";

const UNITS = {
  points: { score: "points", round: "points" },
  average: { score: "average ms", round: "ms" },
  knockout: { score: "rounds survived", round: "place" },
};

/** A row for each racer. A round that they did not finish is left empty. */
export function seriesCsv({ table, races }: SeriesView, kind: SeriesKind): string {
  const units = UNITS[kind === "none" ? "points" : kind];
  const rounds = races.map((_, index) => `round ${index + 1} ${units.round}`);
  return csvOf([
    ["place", "name", "team", units.score, ...rounds],
    ...table.map(({ place, name, team, score, rounds }) => [
      place,
      name,
      team && teamName(team),
      score,
      ...rounds.map((result) => result || undefined),
    ]),
  ]);
}
