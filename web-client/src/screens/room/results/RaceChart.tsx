import { useEffect, useState } from "preact/hooks";
import { getRace } from "../../../model/net/api";
import type { RaceRecord } from "../../../model/net/wire";
import { DistanceChart } from "../../../parts/replay/DistanceChart";
import { useRoom } from "../../../parts/room/context";

/** The chart of an ended race. The results are whole without it, so a failure shows nothing. */
export function RaceChart({ raceId }: { raceId: string }) {
  const online = useRoom().connection.health.value === "online";
  const [record, setRecord] = useState<RaceRecord>();
  useEffect(() => {
    if (online && !record) getRace(raceId).then(setRecord, () => {});
  }, [raceId, online, record]);
  return record ? <DistanceChart record={record} /> : null;
}
