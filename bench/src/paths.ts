import { join } from "node:path";

export const REPOSITORY = join(import.meta.dir, "..", "..");
export const PEERS = join(REPOSITORY, "bench", "peers");
/** Reports, logs and profiles. The servers' data goes here too, since /tmp may not be a real disk. */
export const OUTPUT = join(REPOSITORY, "bench", "target");
