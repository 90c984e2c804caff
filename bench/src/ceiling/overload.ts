import { Driver } from "../driver/driver.ts";
import { ARENA, ROOMS, scaled, socketsOf } from "../loads.ts";
import type { Options } from "../options.ts";
import { count, list, type Report } from "../report/format.ts";
import { spawnOnServerCore } from "../server/cores.ts";
import { Server } from "../server/server.ts";
import { repeat, sleep, within } from "../waiting.ts";
import { type Refusal, refusalOf } from "../wire/http.ts";
import { type Second, Timeline } from "./timeline.ts";

/** How many busy loops share the server's core, stage by stage. */
const SQUEEZE = [1, 2, 4, 8, 16, 32];
const STAGE_SECONDS = 4;
const RECOVERY_SECONDS = 40;
/** Rooms and sockets that the server's ceilings allow beyond the load. */
const HEADROOM = 30;
const BUSY_LOOP = "for (const end = Date.now() + 60_000; Date.now() < end; );";

/**
 * Takes the server past what its core can do, and back. The driver cannot outrun a server that has a
 * whole core, so the load stays the same and busy loops take the core away.
 */
export async function overload(options: Options): Promise<Report> {
  const [rooms, arena] = [scaled(ROOMS, options.scale), scaled(ARENA, options.scale)];
  const sockets = socketsOf(rooms) + socketsOf(arena);
  await using server = await Server.launch("fifteen", {
    FIFTEEN_MAX_ROOMS: `${rooms.rooms + 1 + HEADROOM}`,
    FIFTEEN_MAX_SOCKETS: `${sockets + HEADROOM}`,
    FIFTEEN_ROOM_IDLE_SECONDS: "5",
  });
  using driver = new Driver(server);
  await driver.openRooms(rooms.rooms, rooms);
  const stage = await driver.openRoom(arena);
  await driver.startRaces();
  await sleep(options.warmup ?? arena.warmupSeconds);

  const timeline = new Timeline(driver);
  const findings = [...(await squeeze(timeline)), await recover(timeline)];
  const pastCeiling = (setting: string, refusal: Refusal | undefined) =>
    refusal
      ? finding(true, `Past \`${setting}\` the answer was "${refusal.message}"`)
      : finding(false, `Nothing was refused past \`${setting}\`.`);
  const moreSockets = () => stage.addSpectators(HEADROOM + 1);
  const moreRooms = () => repeat(HEADROOM + 1, 1, () => driver.createRoom());
  findings.push(pastCeiling("FIFTEEN_MAX_SOCKETS", await refusalOf(moreSockets)));
  findings.push(pastCeiling("FIFTEEN_MAX_ROOMS", await refusalOf(moreRooms)));

  await driver.inEachRoom(1, (room) => room.finish(1, 0));
  await driver.closeRooms();
  const { faults } = driver.meter;
  const right = `Each race then had its winner, and all ${count(sockets)} sockets had every step.`;
  findings.push(finding(faults.length === 0, faults.join(", ") || right));
  return {
    blocks: [timeline.table(), list(findings.map(({ text }) => text))],
    sound: findings.every(({ good }) => good),
  };
}

const finding = (good: boolean, text: string) => ({ good, text: good ? text : `**${text}**` });

async function squeeze(timeline: Timeline) {
  const loops: Bun.Subprocess[] = [];
  const usual = await timeline.second(0);
  for (const wanted of SQUEEZE) {
    while (loops.length < wanted)
      loops.push(spawnOnServerCore([process.execPath, "-e", BUSY_LOOP]));
    for (let second = 0; second < STAGE_SECONDS; second++) await timeline.second(wanted);
    if (timeline.seconds.some(({ refusal }) => refusal)) break;
  }
  for (const loop of loops) loop.kill();
  const slowed = timeline.seconds.find((second) => second.slowed);
  const refused = timeline.seconds.find((second) => second.refusal);
  const inOrder = slowed !== undefined && refused !== undefined && slowed.at <= refused.at;
  const from = (second?: Second) => (second ? `from second ${second.at}` : "at no time");
  const order = `Spectators were slowed ${from(slowed)}, and new rooms refused ${from(refused)}`;
  const answer = refused ? `: "${refused.refusal?.message}"` : ".";
  return [
    ...(isWell(usual) ? [] : [finding(false, "The server was strained before the squeeze.")]),
    finding(inOrder, order + answer),
  ];
}

async function recover(timeline: Timeline) {
  const from = timeline.seconds.length;
  const recovered = await within(RECOVERY_SECONDS, async () => isWell(await timeline.second(0)));
  const after = `${timeline.seconds.length - from} s after it had its core back`;
  return finding(recovered, `The server was ${recovered ? "" : "not "}back to normal ${after}.`);
}

const isWell = ({ slowed, refusal }: Second) => !slowed && !refusal;
