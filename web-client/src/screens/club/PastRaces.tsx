import { useState } from "preact/hooks";
import type { ClubRace } from "../../model/club/api";
import { describeCourse, describeResult } from "../../model/club/describe";
import { displayName } from "../../model/room/describe";
import { ActionDialog } from "../../parts/ActionDialog";
import { PagedList } from "../../parts/PagedList";
import { IconButton } from "../../ui/Button";
import { Entry } from "../../ui/Entry";
import { Fold } from "../../ui/Fold";
import { formatDate, joinFacts, plural } from "../../ui/format";
import { useClub } from "./context";

export function PastRaces() {
  const { api, manages, revision, refresh } = useClub();
  const [managed, manage] = useState<ClubRace>();
  return (
    <Fold title="Past races">
      <p class="club-csv club-note">
        <a href={api.csv} download>
          Download as CSV
        </a>
      </p>
      <PagedList load={api.races} revision={revision} empty="The club has not raced yet.">
        {(race) => (
          <>
            <Entry title={headline(race)} note={facts(race)} href={`replay/${race.id}`} />
            {manages && (race.counts || race.void) && (
              <IconButton icon="more" label="Manage this race" onClick={() => manage(race)} />
            )}
          </>
        )}
      </PagedList>
      {managed && (
        <ActionDialog
          title={headline(managed)}
          actions={[
            {
              label: managed.void ? "Count this race again" : "Void this race",
              note: "A void race stays in the list, and counts for nothing.",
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
  return winner ? `${displayName(winner)} won in ${describeResult(winner)}` : "No winner";
}

function facts(race: ClubRace): string {
  return joinFacts([
    race.void ? "Void" : !race.counts && "Not counted",
    formatDate(race.startedAt),
    describeCourse(race.size, race.format),
    plural(race.players.length, "racer"),
  ]);
}
