import type { Daily } from "../../model/club/api";
import { lastDailyRoom } from "../../model/club/dailyRoom";
import {
  dayBefore,
  describeCourse,
  describeDay,
  describeResult,
  describeStreak,
  describeWin,
} from "../../model/club/describe";
import { Fetched } from "../../parts/Fetched";
import { useLoaded } from "../../parts/useLoaded";
import { Button, LinkButton } from "../../ui/Button";
import { Entry } from "../../ui/Entry";
import { ErrorText } from "../../ui/ErrorText";
import { joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
import { useClub } from "./context";
import { Figures } from "./Figures";
import { useEnterRoom } from "./useEnterRoom";

const REFRESH_MS = 15_000;

export function DailyBoard() {
  const { api, revision } = useClub();
  const today = useLoaded(() => api.daily(), [revision], REFRESH_MS);
  const day = today.data;
  return (
    <section class="card stack club-panel" aria-labelledby="daily-title">
      <div class="club-heading">
        <h2 id="daily-title">{t("Today’s board")}</h2>
        {day && <p class="muted">{joinFacts([describeDay(day.date), describeCourse(day.size)])}</p>}
      </div>
      <Fetched from={today}>
        {(daily) => (
          <>
            {daily.played ? <Spent daily={daily} /> : <Attempt date={daily.date} />}
            <Standings daily={daily} />
            <Yesterday key={daily.date} date={dayBefore(daily.date)} />
          </>
        )}
      </Fetched>
    </section>
  );
}

/** A try is spent when its board shows, but goes on until it has a result. */
function Spent({ daily }: { daily: Daily }) {
  const { club, me } = useClub();
  const room = lastDailyRoom.value;
  const ended = daily.results.some(({ person }) => person === me.id);
  if (!ended && room?.club === club.id && room.date === daily.date) {
    return (
      <>
        <p class="muted">{t("Your try has begun, and its clock is running.")}</p>
        <LinkButton icon="play" href={`r/${room.code}`}>
          {t("Back to your try")}
        </LinkButton>
      </>
    );
  }
  const zone = club.timeZone.replaceAll("_", " ");
  return (
    <p class="muted">
      {t(
        {
          message: "You have had your try. The next board comes at midnight, {zone} time.",
          comment: "The zone is like Europe/Paris",
        },
        { zone },
      )}
    </p>
  );
}

function Attempt({ date }: { date: string }) {
  const { club, api, me } = useClub();
  const { enter, busy, error } = useEnterRoom(async () => {
    const room = await api.openDaily();
    lastDailyRoom.set({ club: club.id, date, code: room.code });
    return room;
  });
  const streak = club.members.find(({ id }) => id === me.id)?.streak;
  return (
    <>
      <p class="muted">
        {t("One shuffle for the whole club, and one try each.")}
        {streak
          ? ` ${t("Play to make it {days, plural, one {# day} other {# days}} in a row.", { days: streak + 1 })}`
          : ""}
      </p>
      <Button icon="play" onClick={enter}>
        {busy
          ? t({ message: "Dealing…", comment: "Button, while the board is being shuffled" })
          : t("Play today’s board")}
      </Button>
      <ErrorText text={error} />
    </>
  );
}

function Standings({ daily }: { daily: Daily }) {
  const { club } = useClub();
  if (daily.results.length === 0) return null;
  const rows = daily.results.map((result) => {
    const streak = club.members.find(({ id }) => id === result.person)?.streak ?? 0;
    const outcome = describeResult(result);
    return {
      ...result,
      note: streak > 1 ? describeStreak(streak) : undefined,
      cells: [
        result.moves,
        result.race ? <a href={`replay/${result.race}`}>{outcome}</a> : outcome,
      ],
    };
  });
  return (
    <Figures
      label={t("Today’s standings")}
      columns={[
        t({ message: "Moves", comment: "Column: how many moves" }),
        t({ message: "Time", comment: "Column: how long a solve took" }),
      ]}
      rows={rows}
    />
  );
}

function Yesterday({ date }: { date: string }) {
  const { api } = useClub();
  const { data } = useLoaded(() => api.daily(date));
  if (!data?.replay) return null;
  const winner = data.results.find(({ place }) => place === 1);
  const note = winner ? describeWin(winner) : t("Nobody finished");
  return <Entry title={t("Watch yesterday’s replay")} note={note} href={`replay/${data.replay}`} />;
}
