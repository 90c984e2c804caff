import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { OUTPUT } from "../paths.ts";
import { count, figure, type Report, table } from "../report/format.ts";
import { Server } from "../server/server.ts";
import { sleep } from "../waiting.ts";
import { Duel, type Person } from "./duel.ts";
import { RACERS, RACES, writeHistory } from "./history.ts";

const MEMBERS = 200;
const SECONDS = 15;
const TARGET_MS = 50;

/** The milliseconds that a job took each time that it was repeated. */
type Times = number[];

interface Club {
  path: string;
  owner: Person;
  member: Person;
}

async function call(server: Server, path: string, sender?: Person, body?: object) {
  const response = await fetch(`http://${server.host}${path}`, {
    headers: sender ? { "Fifteen-Key": sender.key } : {},
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
  return text;
}

async function timed(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

async function repeatFor(seconds: number, pause: number, job: () => Promise<number>) {
  const times: Times = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    times.push(await job());
    await sleep(pause);
  }
  return times;
}

async function duelIn(server: Server, { path, owner, member }: Club): Promise<Duel> {
  const { code } = JSON.parse(await call(server, `${path}/room`, owner, {}));
  return Duel.in(`ws://${server.host}/ws/rooms/${code}`, owner, member);
}

/** Makes the club, its members and one race through the routes. */
async function found(data: string): Promise<Club> {
  await using server = await Server.launch("fifteen", { FIFTEEN_DATA: data });
  const person = async (name: string): Promise<Person> =>
    JSON.parse(await call(server, "/api/people", undefined, { name }));
  const owner = await person("Owner");
  const { id } = JSON.parse(await call(server, "/api/clubs", owner, { name: "Large" }));
  const club = { path: `/api/clubs/${id}`, owner, member: owner };
  for (let number = 2; number <= MEMBERS; number++) {
    club.member = await person(`Member ${number}`);
    await call(server, `${club.path}/members`, club.member, {});
  }
  await (await duelIn(server, club)).race();
  return club;
}

function row(title: string, times: Times): string[] {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => figure(sorted[Math.ceil(share * sorted.length) - 1]);
  return [title, count(times.length), at(0.5), at(0.99), at(1)];
}

async function measure(data: string): Promise<Report> {
  const club = await found(data);
  const { path, owner, member } = club;
  writeHistory(join(data, "fifteen.db"));
  await using server = await Server.launch("fifteen", { FIFTEEN_DATA: data });
  const get = (route: string) => timed(() => call(server, path + route, member));
  const firstMs = await get("");

  const routes = ["", "/daily", "/races", `/races?before=${RACES / 2}`, `/members/${member.id}`];
  routes.push(...["week", "month", "all"].map((period) => `/table?period=${period}`));
  let turn = 0;
  const read = () => repeatFor(SECONDS, 0.02, () => get(routes[turn++ % routes.length] ?? ""));
  const duel = await duelIn(server, club);
  const race = () => repeatFor(SECONDS, 0.2, () => duel.race());
  let voided = 0;
  const voidRace = () => call(server, `${path}/races/race-${voided++}`, owner, { void: true });

  await Promise.all([read(), race()]);
  const alone = await race();
  const [page, beside] = await Promise.all([read(), race()]);
  const [pageInCount, besideCount, voids] = await Promise.all([
    read(),
    race(),
    repeatFor(SECONDS, 1, () => timed(voidRace)),
  ]);

  const { races } = JSON.parse(await call(server, `${path}/races`, member));
  const { members } = JSON.parse(await call(server, path, member));
  const counted = members.reduce((sum: number, each: { races: number }) => sum + each.races, 0);
  const sound = races[0].counts && counted > (RACES - voided) * RACERS;
  const slow = [...page, ...pageInCount].filter((ms) => ms > TARGET_MS).length;
  const rows = [
    row("A request of the page", page),
    row("… while races are being voided", pageInCount),
    row("Last step to `results`, with no reader", alone),
    row("… while the page is read", beside),
    row("… and races are being voided", besideCount),
    row("Voiding a race, until the table shows it", voids),
  ];
  return {
    blocks: [
      table(["Milliseconds", "Samples", "Median", "p99", "Most"], rows),
      `${slow} of the page's requests took over ${TARGET_MS} ms. The first one after a start, which waits for the club to be counted, took ${figure(firstMs)} ms.`,
    ],
    sound: sound && slow === 0,
  };
}

/** Times the page of a very large club, and the races in its room meanwhile. */
export async function club(): Promise<Report> {
  const data = mkdtempSync(join(OUTPUT, "club-"));
  process.on("exit", () => rmSync(data, { recursive: true, force: true }));
  return measure(data);
}
