import { join } from "node:path";
import { Histogram } from "../driver/histogram.ts";
import { Tally } from "../driver/meter.ts";
import { OUTPUT } from "../paths.ts";
import type { Trial } from "./trial.ts";

const FILE = join(OUTPUT, "compare.json");

/** Keeps the runs, so that a long comparison can be made in parts. */
export async function save(trials: Trial[]): Promise<void> {
  const plain = (_: string, value: unknown) => (value instanceof Uint32Array ? [...value] : value);
  await Bun.write(FILE, JSON.stringify(trials, plain));
}

export async function saved(): Promise<Trial[]> {
  const file = Bun.file(FILE);
  if (!(await file.exists())) throw new Error("--add found no earlier comparison to add to");
  return JSON.parse(await file.text(), (_, value) => {
    if (value?.buckets) return Object.assign(new Histogram(), value);
    return value?.stepDelay ? Object.assign(new Tally(), value) : value;
  });
}
