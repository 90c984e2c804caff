import { puzzleName } from "../../model/history/solve";
import { createGhostRoom } from "../../model/net/api";
import type { RaceRecord } from "../../model/net/wire";
import { nameOf } from "../../parts/replay/racers";
import { type Best, describeBest } from "../../parts/replay/useReview";
import { useAction } from "../../parts/useAction";
import { Button, LinkButton } from "../../ui/Button";
import { formatDate, formatTime } from "../../ui/format";
import { navigate } from "../../ui/router";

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
