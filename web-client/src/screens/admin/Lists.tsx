import { useState } from "preact/hooks";
import { countMembers, countRaces } from "../../model/club/describe";
import { showRoomCode } from "../../model/net/roomCode";
import { ActionDialog } from "../../parts/ActionDialog";
import { Fetched } from "../../parts/Fetched";
import { PagedList } from "../../parts/PagedList";
import { useLoaded } from "../../parts/useLoaded";
import { Button } from "../../ui/Button";
import { Entry } from "../../ui/Entry";
import { formatDate, joinFacts } from "../../ui/format";
import { isolate, t } from "../../ui/i18n";
import { closeRoom, deleteClub, getClubs, getRooms, type ListedClub } from "./api";

const PHASES = {
  lobby: t("In the lobby"),
  countdown: t({ message: "Counting down", comment: "A room’s state" }),
  racing: t({ message: "Racing", comment: "A room’s state" }),
};

/** The open rooms, fetched again when `revision` changes. */
export function Rooms({ revision }: { revision: unknown }) {
  const loaded = useLoaded(getRooms, [revision]);
  const [closing, close] = useState<string>();
  return (
    <section aria-labelledby="rooms-title">
      <h2 id="rooms-title">{t({ message: "Rooms", comment: "Heading" })}</h2>
      <Fetched from={loaded}>
        {({ rooms }) => (
          <>
            {rooms.length === 0 && <p class="muted">{t("No room is open.")}</p>}
            <ul class="ruled">
              {rooms.map(({ code, phase, members, spectators }) => (
                <li key={code}>
                  <Entry
                    title={isolate(showRoomCode(code))}
                    note={joinFacts([
                      PHASES[phase],
                      countMembers(members),
                      spectators && t("{count, number} watching", { count: spectators }),
                    ])}
                    href={`r/${code}/watch`}
                  />
                  <Button onClick={() => close(code)}>
                    {t({
                      message: "Close",
                      context: "room",
                      comment: "Button: closes a room for good",
                    })}
                  </Button>
                </li>
              ))}
            </ul>
          </>
        )}
      </Fetched>
      {closing && (
        <ActionDialog
          title={t("Close room {code}?", { code: showRoomCode(closing) })}
          actions={[
            {
              label: t("Close the room"),
              note: t("Everyone in it is sent away, even in the middle of a race."),
              perform: () => closeRoom(closing),
            },
          ]}
          onDone={loaded.reload}
          onClose={() => close(undefined)}
        />
      )}
    </section>
  );
}

export function Clubs() {
  const [deleting, askToDelete] = useState<ListedClub>();
  const [deletions, setDeletions] = useState(0);
  return (
    <section aria-labelledby="clubs-title">
      <h2 id="clubs-title">{t({ message: "Clubs", comment: "Heading" })}</h2>
      <PagedList load={getClubs} revision={deletions} empty={t("There is no club.")}>
        {(club) => (
          <>
            <Entry
              title={<bdi>{club.name}</bdi>}
              note={joinFacts([
                countMembers(club.members),
                countRaces(club.races),
                t(
                  { message: "since {date}", comment: "When a club was made" },
                  { date: formatDate(club.createdAt) },
                ),
              ])}
            />
            <Button onClick={() => askToDelete(club)}>
              {t({ message: "Delete", comment: "Button" })}
            </Button>
          </>
        )}
      </PagedList>
      {deleting && (
        <ActionDialog
          title={t("Delete {club}?", { club: deleting.name })}
          actions={[
            {
              label: t("Delete the club"),
              note: t("Its link, table and daily boards go for all its members, for good."),
              perform: () => deleteClub(deleting.id),
            },
          ]}
          onDone={() => setDeletions(deletions + 1)}
          onClose={() => askToDelete(undefined)}
        />
      )}
    </section>
  );
}
