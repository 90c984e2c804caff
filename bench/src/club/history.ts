import { Database } from "bun:sqlite";

export const RACES = 100_000;
export const RACERS = 8;

const DAY_MS = 86_400_000;

/**
 * Gives the one club of a stopped server a year of races that ends now, and an attempt at today's
 * board for each member. Playing them would take days. Every record is a copy of a real one.
 */
export function writeHistory(file: string): void {
  using db = new Database(file);
  db.transaction(() => {
    db.run(`INSERT INTO club_racers (club, person, last_daily, streak)
      SELECT club, person, '1970-01-01', 0 FROM club_members WHERE true ON CONFLICT DO NOTHING`);
    const racers = db.query("SELECT number FROM club_racers").values().flat() as number[];
    const record = db.query(`INSERT INTO races (id, ended_at, record)
      SELECT ?, ?, record FROM races LIMIT 1`);
    const race = db.query(`INSERT INTO club_races
      (race, club, started_at, width, height, format, timed, counts, void)
      SELECT ?1, id, ?2, ?3, ?3, 'single', 1, 1, 0 FROM clubs`);
    const result = db.query(
      "INSERT INTO club_results VALUES (?, ?, ?, ?, NULL, 'finished', ?, ?, 90)",
    );
    const attempt = db.query(`INSERT INTO daily_attempts
      SELECT ?, id, date('now'), ?, ?, NULL, 'finished', ?, 90 FROM clubs`);
    const now = Date.now();
    let seed = 15;
    const below = (bound: number) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % bound;
    };
    for (let index = 0; index < RACES; index++) {
      const at = now - Math.round(((RACES - index) / RACES) * 365 * DAY_MS);
      record.run(`race-${index}`, Math.floor(at / 1000));
      const number = race.run(`race-${index}`, at, 3 + (index % 3)).lastInsertRowid;
      const field = new Set<number | undefined>();
      while (field.size < RACERS) field.add(racers[below(racers.length)]);
      for (const [position, racer = 0] of [...field].entries()) {
        const timeMs = 10_000 * (position + 1) + below(10_000);
        result.run(number, position, `p${position}`, racer, position + 1, timeMs);
      }
    }
    for (const racer of racers) attempt.run(`daily-${racer}`, racer, now, 10_000 + below(60_000));
  })();
}
