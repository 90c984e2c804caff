import { isRecord, stored } from "../storage/stored";

/** What a tab remembers of the latest room in which it did something, by that room's code. */
function noteOfTab(key: string) {
  const note = stored<Record<string, unknown>>({
    key,
    version: 1,
    area: "session",
    fallback: {},
    revive: (data) => (isRecord(data) ? data : undefined),
  });
  return {
    get(code: string): string | undefined {
      const text = note.value[code];
      return typeof text === "string" ? text : undefined;
    },
    set: (code: string, text: string | undefined) => void note.set({ [code]: text }),
  };
}

/** A watcher has no seat to come back to, so a reload joins again with the password. */
export const watchPassword = noteOfTab("watchPassword");

/** The id of the race whose results were left for the lobby. */
export const dismissedRace = noteOfTab("dismissedRace");
