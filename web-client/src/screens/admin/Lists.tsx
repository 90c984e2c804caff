import { useState } from "preact/hooks";
import { showRoomCode } from "../../model/net/roomCode";
import { displayName } from "../../model/room/describe";
import { ActionDialog } from "../../parts/ActionDialog";
import { Fetched } from "../../parts/Fetched";
import { PagedList } from "../../parts/PagedList";
import { useLoaded } from "../../parts/useLoaded";
import { Button } from "../../ui/Button";
import { Entry } from "../../ui/Entry";
import { formatDate, joinFacts, plural } from "../../ui/format";
import { closeRoom, deleteClub, getClubs, getRooms, type ListedClub } from "./api";

const PHASES = { lobby: "In the lobby", countdown: "Counting down", racing: "Racing" };

/** The open rooms, fetched again when `revision` changes. */
export function Rooms({ revision }: { revision: unknown }) {
  const loaded = useLoaded(getRooms, [revision]);
  const [closing, close] = useState<string>();
  return (
    <section aria-labelledby="rooms-title">
      <h2 id="rooms-title">Rooms</h2>
      <Fetched from={loaded}>
        {({ rooms }) => (
          <>
            {rooms.length === 0 && <p class="muted">No room is open.</p>}
            <ul class="ruled">
              {rooms.map(({ code, phase, members, spectators }) => (
                <li key={code}>
                  <Entry
                    title={showRoomCode(code)}
                    note={joinFacts([
                      PHASES[phase],
                      plural(members, "member"),
                      spectators && `${spectators} watching`,
                    ])}
                    href={`r/${code}/watch`}
                  />
                  <Button onClick={() => close(code)}>Close</Button>
                </li>
              ))}
            </ul>
          </>
        )}
      </Fetched>
      {closing && (
        <ActionDialog
          title={`Close room ${showRoomCode(closing)}?`}
          actions={[
            {
              label: "Close the room",
              note: "Everyone in it is sent away, even in the middle of a race.",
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
      <h2 id="clubs-title">Clubs</h2>
      <PagedList load={getClubs} revision={deletions} empty="There is no club.">
        {(club) => (
          <>
            <Entry
              title={<bdi>{club.name}</bdi>}
              note={joinFacts([
                plural(club.members, "member"),
                plural(club.races, "race"),
                `since ${formatDate(club.createdAt)}`,
              ])}
            />
            <Button onClick={() => askToDelete(club)}>Delete</Button>
          </>
        )}
      </PagedList>
      {deleting && (
        <ActionDialog
          title={`Delete ${displayName(deleting)}?`}
          actions={[
            {
              label: "Delete the club",
              note: "Its link, table and daily boards go for all its members, for good.",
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
