import type { Member, MemberHistory } from "../../model/club/api";
import { Fetched } from "../../parts/Fetched";
import { useLoaded } from "../../parts/useLoaded";
import { Dialog } from "../../ui/Dialog";
import { joinFacts, plural } from "../../ui/format";
import { useClub } from "./context";
import { RatingChart } from "./RatingChart";

/** A member's rating over time, and their score against each rival. */
export function MemberDialog({ member, onClose }: { member: Member; onClose: () => void }) {
  const { api } = useClub();
  const { id, name, races, wins, streak } = member;
  const history = useLoaded(() => api.history(id), [id, races]);
  return (
    <Dialog title={name} onClose={onClose}>
      <p class="muted">
        {joinFacts([plural(races, "race"), plural(wins, "win"), streak && `${streak}-day streak`])}
      </p>
      <Fetched from={history}>
        {({ ratings, versus }) => (
          <>
            <RatingChart ratings={ratings} />
            <HeadToHead versus={versus} />
          </>
        )}
      </Fetched>
    </Dialog>
  );
}

function HeadToHead({ versus }: Pick<MemberHistory, "versus">) {
  if (versus.length === 0) return null;
  return (
    <table class="club-figures club-versus" aria-label="Head to head">
      <thead>
        <tr>
          <th>Against</th>
          <th>Ahead</th>
          <th>Behind</th>
        </tr>
      </thead>
      <tbody>
        {versus.map(({ person, name, ahead, behind }) => (
          <tr key={person}>
            <th scope="row" class="truncate">
              <bdi>{name}</bdi>
            </th>
            <td>{ahead}</td>
            <td>{behind}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
