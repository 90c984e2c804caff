import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Club, ClubApi } from "../../model/club/api";
import type { Person } from "../../model/people/person";

interface Membership {
  readonly club: Club;
  readonly api: ClubApi;
  readonly me: Person;
  /** True for the owner and the admins. */
  readonly manages: boolean;
  /** Changes when the club's results may have. */
  readonly revision: string;
  /** Brings the whole page up to date, after a change made here. */
  refresh(): void;
}

export const ClubContext = createContext<Membership | undefined>(undefined);

export function useClub(): Membership {
  const membership = useContext(ClubContext);
  if (!membership) throw new Error("There is no club here.");
  return membership;
}
