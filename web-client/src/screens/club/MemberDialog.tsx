import type { Member, MemberHistory } from "../../model/club/api";
import { countRaces, describeStreak } from "../../model/club/describe";
import { translateName } from "../../model/net/givenNames";
import { Fetched } from "../../parts/Fetched";
import { useLoaded } from "../../parts/useLoaded";
import { Dialog } from "../../ui/Dialog";
import { formatNumber, joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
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
        {joinFacts([
          countRaces(races),
          t("{count, plural, one {# win} other {# wins}}", { count: wins }),
          streak && describeStreak(streak),
        ])}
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
    <table
      class="club-figures club-versus"
      aria-label={t({
        message: "Head to head",
        comment: "Table: a member’s score against each rival",
      })}
    >
      <thead>
        <tr>
          <th>{t({ message: "Against", comment: "Column: the rival" })}</th>
          <th>{t({ message: "Ahead", comment: "Column: races finished ahead of that rival" })}</th>
          <th>{t({ message: "Behind", comment: "Column: races finished behind that rival" })}</th>
        </tr>
      </thead>
      <tbody>
        {versus.map(({ person, name, ahead, behind }) => (
          <tr key={person}>
            <th scope="row" class="truncate">
              <bdi>{translateName(name)}</bdi>
            </th>
            <td>{formatNumber(ahead)}</td>
            <td>{formatNumber(behind)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
