import { readFileSync } from "node:fs";

function allowedCores(): number[] {
  const status = readFileSync("/proc/self/status", "utf8");
  const ranges = /Cpus_allowed_list:\s*(\S+)/.exec(status)?.[1]?.split(",") ?? [];
  return ranges.flatMap((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
}

const CORES = allowedCores();
const [SERVER_CORE, DRIVER_CORE] = CORES;
const running = new Set<Bun.Subprocess>();

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

export function pinDriver(): void {
  if (DRIVER_CORE === undefined) throw new Error("the benchmark needs two cores");
  const pinning = Bun.spawnSync(["taskset", "-apc", `${DRIVER_CORE}`, `${process.pid}`]);
  if (!pinning.success) throw new Error(`taskset failed: ${pinning.stderr}`);
}

/** Starts a process on the server's core, or on all. It does not outlive the benchmark. */
export function spawnOnServerCore(
  command: string[],
  options: Bun.Spawn.SpawnOptions<"ignore", number, number> = {},
  everyCore = false,
): Bun.Subprocess {
  const child = Bun.spawn(
    ["taskset", "-c", `${everyCore ? CORES : SERVER_CORE}`, ...command],
    options,
  );
  running.add(child);
  child.exited.then(() => running.delete(child));
  return child;
}
