import { readdirSync, readFileSync } from "node:fs";

/** /proc counts CPU time in hundredths of a second, whatever the kernel's own tick. */
const TICK_MS = 10;

function cpuOf(directory: string): { name: string; ms: number } {
  const stat = readFileSync(`${directory}/stat`, "utf8");
  const nameEnd = stat.lastIndexOf(")");
  const [user, kernel] = stat
    .slice(nameEnd + 2)
    .split(" ")
    .slice(11, 13);
  const name = stat.slice(stat.indexOf("(") + 1, nameEnd);
  return { name, ms: (Number(user) + Number(kernel)) * TICK_MS };
}

/** What a process uses, as Linux tells it. */
export class Usage {
  private readonly directory: string;

  constructor(pid: number) {
    this.directory = `/proc/${pid}`;
  }

  /** User and kernel time of all threads. */
  cpuMs(): number {
    return cpuOf(this.directory).ms;
  }

  /** The CPU time of the threads that are alive, by name. */
  threadMs(): Record<string, number> {
    const total: Record<string, number> = {};
    for (const thread of readdirSync(`${this.directory}/task`)) {
      try {
        const { name, ms } = cpuOf(`${this.directory}/task/${thread}`);
        total[name] = (total[name] ?? 0) + ms;
      } catch {
        // The thread ended after it was listed.
      }
    }
    return total;
  }

  residentKiB(): number {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`${this.directory}/status`, "utf8"))?.[1]);
  }

  threads(): number {
    return readdirSync(`${this.directory}/task`).length;
  }

  fileHandles(): number {
    return readdirSync(`${this.directory}/fd`).length;
  }
}

/** How many files and sockets this process, or a child of it, may hold open. */
export function fileLimit(): number {
  return Number(/Max open files\s+(\d+)/.exec(readFileSync("/proc/self/limits", "utf8"))?.[1]);
}
