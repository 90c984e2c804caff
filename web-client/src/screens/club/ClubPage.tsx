import "./club.css";
import { useState } from "preact/hooks";
import { clubApi } from "../../model/club/api";
import { codeOf } from "../../model/net/http";
import { loadPerson } from "../../model/people/person";
import { NotFetched } from "../../parts/Fetched";
import { useLoaded } from "../../parts/useLoaded";
import { t } from "../../ui/i18n";
import { Problem, Waiting } from "../../ui/Message";
import { ClubScreen } from "./ClubScreen";
import { ClubContext } from "./context";
import { JoinClub } from "./JoinClub";

const REFRESH_MS = 4_000;

/** The page of a club: its members' screen, or the way in for anyone else. */
export function ClubPage({ id }: { id: string }) {
  const api = clubApi(id);
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  const loaded = useLoaded(api.get, [changes], REFRESH_MS);
  const club = loaded.data;
  const visitor = useLoaded(loadPerson, [club?.you, club?.name]);
  const me = visitor.data;

  const refusal = codeOf(loaded.failure);
  if (refusal === "no_such_club") {
    return (
      <Problem title={t("This club is not here")}>
        {t("It may have been deleted. Check that the link is whole, or ask a member for it again.")}
      </Problem>
    );
  }
  if (refusal === "not_allowed") {
    return (
      <Problem title={t("This club is closed")}>
        {t(
          "Only its members can see it. Ask whoever invited you to open it. If you are a member on another device, open your private link from there first.",
        )}
      </Problem>
    );
  }
  if (!club || me === undefined || (club.you && !me)) {
    const failed = [loaded, visitor].find(({ failure }) => failure);
    if (!failed) return <Waiting>{t("Finding the club…")}</Waiting>;
    return <NotFetched title={t("The club cannot be reached")} from={failed} />;
  }
  if (!club.you || !me) return <JoinClub club={club} api={api} me={me} onJoined={refresh} />;

  const stale = Boolean(loaded.failure);
  const revision = JSON.stringify([changes, club.members, club.timeZone, club.room?.phase]);
  const manages = club.you !== "member";
  return (
    <ClubContext.Provider value={{ club, api, me, manages, revision, refresh }}>
      <ClubScreen stale={stale} />
    </ClubContext.Provider>
  );
}
