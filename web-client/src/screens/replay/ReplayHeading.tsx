import type { ComponentChildren } from "preact";
import { puzzleName } from "../../model/history/describe";
import { variantOf } from "../../model/history/solve";
import { createGhostRoom } from "../../model/net/api";
import type { RaceRecord } from "../../model/net/wire";
import type { Best } from "../../model/replay/best";
import { nameOf } from "../../parts/replay/racers";
import { describeBest } from "../../parts/replay/useReview";
import { useAction } from "../../parts/useAction";
import { useInviteBase } from "../../parts/useInviteBase";
import { Button, LinkButton } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { formatDate, formatTime, joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
import { rich } from "../../ui/rich";
import { navigate } from "../../ui/router";

export function ReplayHeading({ record, best }: { record: RaceRecord; best: Best | undefined }) {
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
        <h1>{headlineOf(record)}</h1>
        <p class="muted">
          {joinFacts([puzzle, handicapped && t("with handicaps"), formatDate(record.startedAt)])}
        </p>
        <p class="muted">{best ? describeBest(best) : t("Looking for the shortest solution…")}</p>
      </div>
      <div class="row">
        <Button kind="main" icon="ghost" onClick={() => run(raceGhosts)}>
          {t("Race this")}
        </Button>
        <CopyButton text={link}>{t("Copy link")}</CopyButton>
        <LinkButton
          class="button-icon"
          title={t("Download")}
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
          {t(
            "This race was interrupted: the server restarted while it ran, so its times may be off.",
          )}
        </p>
      )}
    </div>
  );
}

function headlineOf({ players, settings }: RaceRecord): ComponentChildren {
  const winner = players.find(({ place }) => place === 1);
  if (winner?.timeMs === undefined) return t("Nobody finished");
  const name = nameOf(winner);
  const score = (text: ComponentChildren) => <span>{text}</span>;
  return settings.goal === "moves"
    ? rich("{name} won in <score>{count, plural, one {# move} other {# moves}}</score>", {
        name,
        score,
        count: winner.steps.length,
      })
    : rich("{name} won in <score>{time}</score>", { name, score, time: formatTime(winner.timeMs) });
}
