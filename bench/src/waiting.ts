export const sleep = (seconds: number): Promise<void> => Bun.sleep(seconds * 1000);

type Condition = () => boolean | Promise<boolean>;

/** Whether the condition came to hold in time. */
export async function within(seconds: number, holds: Condition, pollMs = 5): Promise<boolean> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await holds())) {
    if (performance.now() > deadline) return false;
    await Bun.sleep(pollMs);
  }
  return true;
}

export async function waitFor(what: string, holds: Condition, seconds = 20, pollMs = 5) {
  if (!(await within(seconds, holds, pollMs))) throw new Error(`waited ${seconds} s for ${what}`);
}

/** Runs a job `count` times, at most `width` at once. After a failure no more are begun. */
export async function repeat(count: number, width: number, job: () => Promise<unknown>) {
  let left = count;
  const failures: unknown[] = [];
  const lane = async () => {
    while (left-- > 0 && failures.length === 0) await job().catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: width }, lane));
  if (failures.length > 0) throw failures[0];
}

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
