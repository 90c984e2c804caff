import { describeCourse, describeResult } from "../../model/club/describe";
import { getOwnRaces } from "../../model/people/account";
import type { Person } from "../../model/people/person";
import { ClubList } from "../../parts/ClubList";
import { PagedList } from "../../parts/PagedList";
import { Entry } from "../../ui/Entry";
import { formatDate, formatTime, joinFacts, ordinal } from "../../ui/format";
import { t } from "../../ui/i18n";
import { Page } from "../../ui/Page";
import { Account } from "./Account";
import { StartClub } from "./StartClub";

export function PersonScreen({ me, refresh }: { me: Person; refresh: () => void }) {
  return (
    <Page title={t("Your page")} status={t("Your page")} class="me">
      <h1>
        <bdi>{me.name}</bdi>
      </h1>
      <div class="stack">
        <section class="stack">
          <h2>{t({ message: "Clubs", comment: "Heading" })}</h2>
          {me.clubs.length > 0 ? (
            <ClubList clubs={me.clubs} />
          ) : (
            <p class="muted">{t("Join one by its link, or start your own.")}</p>
          )}
          <StartClub />
        </section>
        <Account me={me} refresh={refresh} />
      </div>
      <div class="stack">
        {me.bests.length > 0 && <Bests bests={me.bests} />}
        <Races />
      </div>
    </Page>
  );
}

function Bests({ bests }: Pick<Person, "bests">) {
  return (
    <section class="stack">
      <h2>{t("Best times")}</h2>
      <ul class="me-bests">
        {bests.map(({ size, timeMs, race }) => (
          <li key={size} class="card">
            <Entry title={formatTime(timeMs)} note={describeCourse(size)} href={`replay/${race}`} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Races() {
  return (
    <section class="me-races">
      <h2>{t({ message: "Races", comment: "Heading or column: races run" })}</h2>
      <PagedList
        load={getOwnRaces}
        empty={t("Your races will be listed here, with their replays.")}
      >
        {(race) => (
          <>
            <Entry
              title={describeResult(race)}
              note={joinFacts([formatDate(race.startedAt), describeCourse(race.size, race.format)])}
              href={`replay/${race.id}`}
            />
            {race.place && race.racers > 1 && (
              <span>
                {t(
                  {
                    message: "{place} of {count, number}",
                    comment: "A place among so many racers: 2nd of 5",
                  },
                  { place: ordinal(race.place), count: race.racers },
                )}
              </span>
            )}
          </>
        )}
      </PagedList>
    </section>
  );
}
