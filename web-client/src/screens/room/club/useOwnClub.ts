import { person } from "../../../model/people/person";
import { useRoom } from "../../../parts/room/context";

/** The room's club, if this visitor is in it. A room gives only the name: the id is an invitation. */
export function useOwnClub() {
  const { code, club, daily } = useRoom().state.room.value;
  if (club === undefined) return undefined;
  return person.value?.clubs.find((each) => (daily ? each.name === club : each.room === code));
}
