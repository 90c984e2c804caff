import { useState } from "preact/hooks";
import { MeLink } from "../../parts/MeLink";
import { IconButton } from "../../ui/Button";
import { Fold } from "../../ui/Fold";
import { joinFacts, plural } from "../../ui/format";
import { Page } from "../../ui/Page";
import { useClub } from "./context";
import { DailyBoard } from "./DailyBoard";
import { Invite } from "./Invite";
import { PastRaces } from "./PastRaces";
import { PastSeries } from "./PastSeries";
import { RaceNow } from "./RaceNow";
import { Screens } from "./Screens";
import { SettingsDialog } from "./SettingsDialog";
import { Tables } from "./Tables";

/** What a member sees. It is `stale` while the server does not answer. */
export function ClubScreen({ stale }: { stale: boolean }) {
  const { club, manages } = useClub();
  const [settingsOpen, openSettings] = useState(false);
  return (
    <Page
      title={club.name}
      class="club"
      status={<span role="status">{stale && "Reconnecting…"}</span>}
      actions={
        <>
          <MeLink />
          <IconButton icon="settings" label="Club settings" onClick={() => openSettings(true)} />
        </>
      }
    >
      <div class="club-title">
        <div>
          <h1>
            <bdi>{club.name}</bdi>
          </h1>
          <p class="muted">
            {joinFacts([
              plural(club.members.length, "member"),
              !club.open && "closed to newcomers",
            ])}
          </p>
        </div>
        {club.open && <Invite />}
      </div>
      <div class="stack">
        <RaceNow />
        <DailyBoard />
      </div>
      <div class="stack">
        <Tables />
        <PastSeries />
        <PastRaces />
        {manages && (
          <Fold title="Big screen and streaming">
            <Screens />
          </Fold>
        )}
      </div>
      {settingsOpen && <SettingsDialog onClose={() => openSettings(false)} />}
    </Page>
  );
}
