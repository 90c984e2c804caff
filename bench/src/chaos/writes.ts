import { sleep, waitFor } from "../waiting.ts";
import type { Cluster } from "./cluster.ts";
import type { Postgres } from "./postgres.ts";
import { Room } from "./room.ts";

export const TYPICAL = { racers: 8, raceSeconds: 30, countdownSeconds: 3, inClub: true };
export const TYPICAL_ROOMS = 20;

/** An idle session reports its statistics within 10 s. */
const REPORTED_SECONDS = 11;

/** A renewal of a lease is one transaction and one row, and belongs to no race. */
const TOTALS = `
  SELECT pg_snapshot_xmax(pg_current_snapshot())::text::float8
      - sum(n_tup_upd) FILTER (WHERE relname = 'nodes')::float8 AS transactions,
    sum(n_tup_ins + n_tup_upd + n_tup_del) FILTER (WHERE relname <> 'nodes')::float8 AS rows,
    (SELECT wal_bytes::float8 FROM pg_stat_wal) AS "walBytes",
    sum(pg_total_relation_size(relid)) FILTER (WHERE relname !~ '^(room|nodes|leases)')::float8 AS "keptBytes"
  FROM pg_stat_user_tables`;

type Writes = Record<"transactions" | "rows" | "walBytes" | "keptBytes", number>;

async function totals(database: Postgres): Promise<Writes> {
  await sleep(REPORTED_SECONDS);
  const [writes] = await database.query<Writes>(TOTALS);
  if (!writes) throw new Error("PostgreSQL gave no statistics");
  return writes;
}

/** What a typical race writes, from the first `ready` to its results, with nothing going wrong. */
export async function writesOfARace(cluster: Cluster): Promise<Writes & { connections: number }> {
  const { database } = cluster;
  const rooms: Room[] = [];
  while (rooms.length < TYPICAL_ROOMS) rooms.push(await Room.open(cluster, TYPICAL));
  await database.query("VACUUM ANALYZE");
  await database.query("CHECKPOINT");
  const before = await totals(database);
  for (const room of rooms) {
    room.getReady();
    await sleep(0.2);
  }
  await waitFor(
    "the races to end",
    () => rooms.every(({ judge }) => judge.ended.size > 0),
    90,
    100,
  );
  const sessions = await database.query(
    "SELECT 1 FROM pg_stat_activity WHERE application_name LIKE 'fifteen-%'",
  );
  const after = await totals(database);
  const each = (name: keyof Writes) => (after[name] - before[name]) / rooms.length;
  return {
    transactions: each("transactions"),
    rows: each("rows"),
    walBytes: each("walBytes"),
    keptBytes: each("keptBytes"),
    connections: sessions.length,
  };
}
