import { join } from "node:path";
import { $ } from "bun";
import { REPOSITORY } from "../paths.ts";
import { sleep } from "../waiting.ts";
import { get } from "../wire/http.ts";
import { anyOf, type Cluster } from "./cluster.ts";
import { faultsOfTable } from "./judge.ts";
import type { RaceRecord, RoomView, TableRow } from "./messages.ts";
import type { Room } from "./room.ts";

const tablePath = (club: string) => `clubs/${club}/table?period=all`;

async function read<Answer>(host: string, path: string): Promise<Answer | undefined> {
  const { status, text } = await get(`http://${host}/api/${path}`);
  return status === 200 ? JSON.parse(text) : undefined;
}

/** Asks for things that exist while the rooms race. A node may be silent or say 503, but no more. */
export async function browse(cluster: Cluster, rooms: Room[]): Promise<void> {
  while (rooms.some(({ racesOn }) => racesOn)) {
    const { code, club, judge, faults } = anyOf(rooms);
    const race = [...judge.ended].at(-1);
    const paths = [`rooms/${code}`, race && `races/${race}`, club && tablePath(club)];
    const path = anyOf(paths.filter(Boolean));
    get(`http://${cluster.anyHost()}/api/${path}`).then(
      ({ status }) => status === 200 || status === 503 || faults.add(`${path} answered ${status}`),
      () => {},
    );
    await sleep(0.2);
  }
}

/** Fetches the room's records, and adds to its faults whatever is stored wrongly. */
export async function audit(room: Room): Promise<RaceRecord[]> {
  const { cluster, code, club, judge, racers } = room;
  const records: RaceRecord[] = [];
  for (const race of judge.races) {
    const record = await read<RaceRecord>(cluster.anyHost(), `races/${race}`);
    if (record) records.push(record);
  }
  const faults = judge.faultsOf(records);
  for (const { host } of cluster.nodes) {
    const view = await read<RoomView>(host, `rooms/${code}`);
    const seats = view?.members.map(({ id }) => id);
    if (`${seats}` !== `${racers.map(({ seat }) => seat?.you)}`)
      faults.push(`its seats are ${seats}`);
    if (view?.played !== records.length)
      faults.push(`it counts ${view?.played} of ${records.length} races`);
    if (club) {
      const table = await read<{ rows: TableRow[] }>(host, tablePath(club));
      faults.push(...faultsOfTable(table?.rows ?? [], records));
    }
  }
  for (const fault of faults) room.faults.add(fault);
  return records;
}

export async function untrue(records: RaceRecord[]): Promise<string[]> {
  const jar = join(REPOSITORY, "server", "target", "fifteen.jar");
  const lines = new Response(records.map((record) => JSON.stringify(record)).join("\n"));
  const faults = await $`java -cp ${jar} ${join(import.meta.dir, "Verify.java")} < ${lines}`.text();
  return faults.split("\n").filter(Boolean);
}

export async function loggedFaults({ nodes }: Cluster): Promise<string[]> {
  const faults: string[] = [];
  for (const { log } of nodes) {
    if ((await Bun.file(log).text()).includes("A fault in the server")) faults.push(`see ${log}`);
  }
  return faults;
}
