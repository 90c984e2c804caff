import { useState } from "preact/hooks";
import type { LiveRace } from "../../../model/net/liveRace";
import { describeRacers, describeSettings } from "../../../model/room/describe";
import { stillIn } from "../../../model/series/describe";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { joinFacts } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { MakeClub } from "../club/MakeClub";
import { TOP_BOT_LEVEL } from "../lobby/AddBot";
import { EvenOut } from "../lobby/EvenOut";

/** What a rematch would be, and the ways to change that. */
export function NextRace({ race, onLobby }: { race: LiveRace; onLobby: () => void }) {
  const { connection, state } = useRoom();
  const { settings, members } = state.room.value;
  const players = stillIn(state.room.value).filter(
    ({ role, connected }) => role === "player" && connected,
  );
  const { id, level } = players.find((player) => player.id !== state.you) ?? {};
  const beatTheBot =
    settings.series === "none" && members.length === 2 && race.winner.value?.who.id === state.you;

  // On a slow link the old bot is still shown for a while, and must not be replaced twice.
  const [replaced, setReplaced] = useState<string>();

  function stepUp(bot: string, to: number) {
    if (bot === replaced || !connection.ask({ type: "kick", id: bot })) return;
    setReplaced(bot);
    connection.ask({ type: "addBot", level: to });
    connection.ask({ type: "ready", ready: true });
  }

  return (
    <section class="next-race card stack">
      <div>
        <h2>{t({ message: "Up next", comment: "Heading: the next race" })}</h2>
        <p class="muted">
          {joinFacts([describeSettings(settings), describeRacers(players.length)])}
        </p>
      </div>
      <EvenOut />
      <div class="row">
        {" "}
        <Button onClick={onLobby}>{t("Back to the lobby")}</Button>
        {beatTheBot && id && level && level < TOP_BOT_LEVEL && (
          <Button icon="bot" onClick={() => stepUp(id, level + 1)}>
            {t("Race a faster bot")}
          </Button>
        )}
        <MakeClub />
      </div>
    </section>
  );
}
