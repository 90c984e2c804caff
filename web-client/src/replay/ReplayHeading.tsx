import { navigate } from "../app/router";
import { createGhostRoom } from "../net/api";
import type { RaceRecord } from "../net/wire";
import { puzzleName } from "../practice/history/solve";
import { Button, LinkButton } from "../ui/Button";
import { formatDate, formatTime } from "../ui/format";
import { useAction } from "../ui/useAction";
import { nameOf } from "./racers";
import { type Best, describeBest } from "./useReview";

export function ReplayHeading({ record, best }: { record: RaceRecord; best: Best | undefined }) {
  const winner = record.players.find(({ place }) => place === 1);
  const puzzle = puzzleName({ ...record.settings, boards: record.boards.length });
  const { run, error } = useAction();

  async function raceGhosts() {
    const { code } = await createGhostRoom(record.id);
    navigate(`r/${code}`);
  }

  return (
    <div class="replay-heading">
      <div>
        <h1>
          {winner?.timeMs === undefined ? (
            "Nobody finished"
          ) : (
            <>
              <bdi>{nameOf(winner)}</bdi> won in <span>{formatTime(winner.timeMs)}</span>
            </>
          )}
        </h1>
        <p class="muted">
          {puzzle} · {formatDate(record.startedAt)}
        </p>
        <p class="muted">{best ? describeBest(best) : "Looking for the shortest solution…"}</p>
      </div>
      <div class="row">
        <Button kind="main" icon="ghost" onClick={() => run(raceGhosts)}>
          Race this
        </Button>
        <LinkButton
          icon="download"
          href={`api/races/${record.id}`}
          download={`race-${record.id}.json`}
        >
          Download
        </LinkButton>
      </div>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      {record.interrupted && (
        <p class="replay-interrupted">
          This race was interrupted: the server restarted while it ran, so its times may be off.
        </p>
      )}
    </div>
  );
}
