import { useState } from "preact/hooks";
import { countMembers } from "../../model/club/describe";
import { MeLink } from "../../parts/MeLink";
import { IconButton } from "../../ui/Button";
import { Fold } from "../../ui/Fold";
import { joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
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
      status={<span role="status">{stale && t("Reconnecting…")}</span>}
      actions={
        <>
          <MeLink />
          <IconButton
            icon="settings"
            label={t("Club settings")}
            onClick={() => openSettings(true)}
          />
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
              countMembers(club.members.length),
              !club.open && t({ message: "closed to newcomers", comment: "A fact about a club" }),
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
          <Fold title={t("Big screen and streaming")}>
            <Screens />
          </Fold>
        )}
      </div>
      {settingsOpen && <SettingsDialog onClose={() => openSettings(false)} />}
    </Page>
  );
}
