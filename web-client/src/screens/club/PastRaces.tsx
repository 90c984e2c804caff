import { useState } from "preact/hooks";
import type { ClubRace } from "../../model/club/api";
import { describeCourse, describeWin } from "../../model/club/describe";
import { ActionDialog } from "../../parts/ActionDialog";
import { PagedList } from "../../parts/PagedList";
import { IconButton } from "../../ui/Button";
import { Entry } from "../../ui/Entry";
import { Fold } from "../../ui/Fold";
import { formatDate, joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
import { useClub } from "./context";

export function PastRaces() {
  const { api, manages, revision, refresh } = useClub();
  const [managed, manage] = useState<ClubRace>();
  return (
    <Fold title={t("Past races")}>
      <p class="club-csv club-note">
        <a href={api.csv} download>
          {t("Download as CSV")}
        </a>
      </p>
      <PagedList load={api.races} revision={revision} empty={t("The club has not raced yet.")}>
        {(race) => (
          <>
            <Entry title={headline(race)} note={facts(race)} href={`replay/${race.id}`} />
            {manages && (race.counts || race.void) && (
              <IconButton icon="more" label={t("Manage this race")} onClick={() => manage(race)} />
            )}
          </>
        )}
      </PagedList>
      {managed && (
        <ActionDialog
          title={headline(managed)}
          actions={[
            {
              label: managed.void ? t("Count this race again") : t("Void this race"),
              note: t("A void race stays in the list, and counts for nothing."),
              perform: () => api.setVoid(managed.id, !managed.void),
            },
          ]}
          onDone={refresh}
          onClose={() => manage(undefined)}
        >
          <p class="muted">{facts(managed)}</p>
        </ActionDialog>
      )}
    </Fold>
  );
}

function headline({ players }: ClubRace): string {
  const winner = players.find(({ place }) => place === 1);
  return winner ? describeWin(winner) : t("No winner");
}

function facts(race: ClubRace): string {
  return joinFacts([
    race.void
      ? t({ message: "Void", comment: "Marks a race that was struck from the club’s table" })
      : !race.counts &&
        t({
          message: "Not counted",
          comment: "Marks a race that does not count for the club’s table",
        }),
    formatDate(race.startedAt),
    describeCourse(race.size, race.format),
    t("{count, plural, one {# racer} other {# racers}}", { count: race.players.length }),
  ]);
}
