import { useState } from "preact/hooks";
import type { Member, Period, TableRow } from "../../model/club/api";
import { Fetched } from "../../parts/Fetched";
import { useLoaded } from "../../parts/useLoaded";
import { IconButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { formatNumber } from "../../ui/format";
import { t } from "../../ui/i18n";
import { BestTimes } from "./BestTimes";
import { useClub } from "./context";
import { Figures } from "./Figures";
import { ManageMember, mayManage } from "./ManageMember";
import { MemberDialog } from "./MemberDialog";

const PERIODS = [
  ["week", t("This week")],
  ["month", t("This month")],
  ["all", t("All time")],
] as const;

const ROLES = {
  owner: t({ message: "owner", comment: "Marks a club’s owner" }),
  admin: t({ message: "admin", comment: "Marks a club’s admin" }),
  member: undefined,
};

/** The table and the best times, for one period. */
export function Tables() {
  const { api, revision } = useClub();
  const [period, setPeriod] = useState<Period>("week");
  const table = useLoaded(() => api.table(period), [period, revision]);
  return (
    <section class="stack club-tables" aria-labelledby="table-title">
      <div class="club-heading">
        <h2 id="table-title">
          {t({ message: "Table", comment: "Heading: a club’s league table" })}
        </h2>
        <Choice
          label={t({ message: "Period", comment: "Label: this week, this month or all time" })}
          value={period}
          options={PERIODS}
          onValue={setPeriod}
        />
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
      note: ROLES[member.role],
      cells: [
        formatNumber(races),
        formatNumber(wins),
        member.races > 0 ? Math.round(member.rating) : "–",
      ],
      action: mayManage(club.you, member) && (
        <IconButton
          icon="more"
          label={t("Manage {name}", { name: member.name })}
          onClick={() => manage(member.id)}
        />
      ),
    };
  }

  const last = ranked.length + 1;
  const figures = club.members.map(rowOf).sort((a, b) => (a.place ?? last) - (b.place ?? last));
  return (
    <>
      <Figures
        label={t({ message: "Table", comment: "Heading: a club’s league table" })}
        columns={[
          t({ message: "Races", comment: "Heading or column: races run" }),
          t({ message: "Wins", comment: "Column: races won" }),
          t({ message: "Rating", comment: "A member’s strength, as a number" }),
        ]}
        rows={figures}
        onPick={view}
      />
      {ranked.length === 0 && (
        <p class="club-note muted">
          {t("No races yet. A race counts when two or more members are in it.")}
        </p>
      )}
      {viewed && <MemberDialog member={viewed} onClose={() => view(undefined)} />}
      {managed && <ManageMember member={managed} onClose={() => manage(undefined)} />}
    </>
  );
}
