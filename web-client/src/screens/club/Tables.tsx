import { useState } from "preact/hooks";
import type { Member, Period, TableRow } from "../../model/club/api";
import { Fetched } from "../../parts/Fetched";
import { useLoaded } from "../../parts/useLoaded";
import { IconButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { BestTimes } from "./BestTimes";
import { useClub } from "./context";
import { Figures } from "./Figures";
import { ManageMember, mayManage } from "./ManageMember";
import { MemberDialog } from "./MemberDialog";

const PERIODS = [
  ["week", "This week"],
  ["month", "This month"],
  ["all", "All time"],
] as const;

/** The table and the best times, for one period. */
export function Tables() {
  const { api, revision } = useClub();
  const [period, setPeriod] = useState<Period>("week");
  const table = useLoaded(() => api.table(period), [period, revision]);
  return (
    <section class="stack club-tables" aria-labelledby="table-title">
      <div class="club-heading">
        <h2 id="table-title">Table</h2>
        <Choice label="Period" value={period} options={PERIODS} onValue={setPeriod} />
      </div>
      <Fetched from={table}>
        {({ rows }) => (
          <>
            <MemberTable rows={rows} />
            <BestTimes rows={rows} />
          </>
        )}
      </Fetched>
    </section>
  );
}

/** Those who raced in the period, in the server's order, and then the other members. */
function MemberTable({ rows }: { rows: readonly TableRow[] }) {
  const { club } = useClub();
  const [viewedId, view] = useState<string>();
  const [managedId, manage] = useState<string>();
  const memberWith = (id?: string) => club.members.find((member) => member.id === id);
  const [viewed, managed] = [memberWith(viewedId), memberWith(managedId)];
  const ranked = rows.filter(({ races }) => races > 0);

  function rowOf(member: Member) {
    const index = ranked.findIndex(({ person }) => person === member.id);
    const { races = 0, wins = 0 } = ranked[index] ?? {};
    return {
      person: member.id,
      name: member.name,
      place: index < 0 ? undefined : index + 1,
      note: member.role === "member" ? undefined : member.role,
      cells: [races, wins, member.races > 0 ? Math.round(member.rating) : "–"],
      action: mayManage(club.you, member) && (
        <IconButton icon="more" label={`Manage ${member.name}`} onClick={() => manage(member.id)} />
      ),
    };
  }

  const last = ranked.length + 1;
  const figures = club.members.map(rowOf).sort((a, b) => (a.place ?? last) - (b.place ?? last));
  return (
    <>
      <Figures label="Table" columns={["Races", "Wins", "Rating"]} rows={figures} onPick={view} />
      {ranked.length === 0 && (
        <p class="club-note muted">
          No races yet. A race counts when two or more members are in it.
        </p>
      )}
      {viewed && <MemberDialog member={viewed} onClose={() => view(undefined)} />}
      {managed && <ManageMember member={managed} onClose={() => manage(undefined)} />}
    </>
  );
}
