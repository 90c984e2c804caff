import { isRecord, stored } from "../storage/stored";

interface DailyRoom {
  readonly club: string;
  readonly date: string;
  readonly code: string;
}

/** The room in which this browser last went to play a daily board, with its club's id. */
export const lastDailyRoom = stored<DailyRoom | undefined>({
  key: "dailyRoom",
  version: 1,
  fallback: undefined,
  revive(data) {
    if (!isRecord(data)) return undefined;
    return { club: String(data.club), date: String(data.date), code: String(data.code) };
  },
});
