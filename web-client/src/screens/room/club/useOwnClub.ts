import { lastDailyRoom } from "../../../model/club/dailyRoom";
import { person } from "../../../model/people/person";
import { useRoom } from "../../../parts/room/context";

/** The room's club, if this visitor is in it. A room gives only the name: the id is an invitation. */
export function useOwnClub() {
  const { code, club, daily } = useRoom().state.room.value;
  if (club === undefined) return undefined;
  const clubs = person.value?.clubs;
  if (!daily) return clubs?.find(({ room }) => room === code);
  // Two clubs can have one name, but a browser that came by the room's link has nothing else.
  const last = lastDailyRoom.value;
  return clubs?.find(({ id, name }) => (last?.code === code ? id === last.club : name === club));
}
