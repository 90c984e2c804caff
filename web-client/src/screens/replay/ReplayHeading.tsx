import { puzzleName, variantOf } from "../../model/history/solve";
import { createGhostRoom } from "../../model/net/api";
import type { RaceRecord } from "../../model/net/wire";
import type { Best } from "../../model/replay/best";
import { nameOf } from "../../parts/replay/racers";
import { describeBest } from "../../parts/replay/useReview";
import { useAction } from "../../parts/useAction";
import { useInviteBase } from "../../parts/useInviteBase";
import { Button, LinkButton } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { formatDate, formatTime, joinFacts, plural } from "../../ui/format";
import { navigate } from "../../ui/router";

export function ReplayHeading({ record, best }: { record: RaceRecord; best: Best | undefined }) {
  const winner = record.players.find(({ place }) => place === 1);
  const { goal, blind, ...settings } = record.settings;
  const puzzle = puzzleName({
    ...settings,
    ...variantOf({ goal, blind }),
    boards: record.boards.length,
  });
  const handicapped = record.players.some(({ handicap }) => handicap);
  const { run, error } = useAction();
  const link = `${useInviteBase().base}replay/${record.id}`;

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
              <bdi>{nameOf(winner)}</bdi> won in{" "}
              <span>
                {goal === "moves" ? plural(winner.steps.length, "move") : formatTime(winner.timeMs)}
              </span>
            </>
          )}
        </h1>
        <p class="muted">
          {joinFacts([puzzle, handicapped && "with handicaps", formatDate(record.startedAt)])}
        </p>
        <p class="muted">{best ? describeBest(best) : "Looking for the shortest solution…"}</p>
      </div>
      <div class="row">
        <Button kind="main" icon="ghost" onClick={() => run(raceGhosts)}>
          Race this
        </Button>
        <CopyButton text={link}>Copy link</CopyButton>
        <LinkButton
          class="button-icon"
          title="Download"
          icon="download"
          href={`api/races/${record.id}`}
          download={`race-${record.id}.json`}
        />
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
