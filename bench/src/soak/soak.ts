import { Driver } from "../driver/driver.ts";
import type { Options } from "../options.ts";
import { count, figure, list, type Report, table } from "../report/format.ts";
import { liveHeapKiB, roomsLapsed } from "../server/jvm.ts";
import { Server } from "../server/server.ts";
import { Traffic } from "./traffic.ts";

const ROOMS_AT_ONCE = 10;
/** Long enough for the solver to build its tables, which then stay. */
const WARMUP_SECONDS = 90;
const STRETCHES = 4;

type Holding = Awaited<ReturnType<typeof holdingOf>>;

/** What caches, pools and compiled code may add without it being called a leak. */
const ALLOWANCE = { heapMiB: 2, threads: 4, fileHandles: 2 };

export async function soak(options: Options): Promise<Report> {
  await using server = await Server.launch("fifteen", { FIFTEEN_ROOM_IDLE_SECONDS: "5" });
  using driver = new Driver(server, "relaxed");
  const traffic = new Traffic(driver, Math.ceil(ROOMS_AT_ONCE * options.scale));
  const rows: string[][] = [];
  const runThenWeigh = async (seconds: number, title: string) => {
    await traffic.run(seconds);
    await roomsLapsed(server);
    const holding = await holdingOf(server);
    const { rooms, races, reconnects, reviews } = traffic;
    const totals = [rooms, races, reconnects, reviews].map(count);
    rows.push([title, ...totals, ...Object.values(holding).map(figure)]);
    console.error(rows.at(-1)?.join(" | "));
    return holding;
  };

  const start = await runThenWeigh(options.warmup ?? WARMUP_SECONDS, "Start");
  let end = start;
  for (let stretch = 1; stretch <= STRETCHES; stretch++) {
    const minutes = options.minutes / STRETCHES;
    end = await runThenWeigh(minutes * 60, `${figure(stretch * minutes)} min`);
  }
  const problems = [...growth(start, end), ...driver.meter.faults];
  const head = ["", "Rooms", "Races", "Reconnects", "Reviews"];
  return {
    blocks: [
      table([...head, "Heap (MiB)", "Threads", "File handles", "Resident (MiB)"], rows),
      problems.length > 0
        ? list(problems)
        : "Nothing grew past its allowance, and every socket saw every step.",
    ],
    sound: problems.length === 0,
  };
}

async function holdingOf(server: Server) {
  return {
    heapMiB: (await liveHeapKiB(server)) / 1024,
    threads: server.usage.threads(),
    fileHandles: server.usage.fileHandles(),
    residentMiB: server.usage.residentKiB() / 1024,
  };
}

function growth(start: Holding, end: Holding): string[] {
  const titles = { heapMiB: "The heap", threads: "Threads", fileHandles: "File handles" };
  return (["heapMiB", "threads", "fileHandles"] as const)
    .filter((key) => end[key] - start[key] > ALLOWANCE[key])
    .map((key) => `${titles[key]} grew from ${figure(start[key])} to ${figure(end[key])}.`);
}
