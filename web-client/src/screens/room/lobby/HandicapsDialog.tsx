import "./extras.css";
import { useState } from "preact/hooks";
import type { Handicap, MemberView } from "../../../model/net/wire";
import { NO_HANDICAP } from "../../../model/room/handicap";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { t } from "../../../ui/i18n";
import { Stepper } from "../../../ui/Stepper";

const MAX_BOARDS = 50;
const MAX_DELAY_SECONDS = 120;

interface Props {
  players: readonly MemberView[];
  onClose: () => void;
}

export function HandicapsDialog({ players, onClose }: Props) {
  const { connection } = useRoom();
  const [edits, setEdits] = useState<Record<string, Handicap>>({});
  const handicapped = players.filter(({ handicap }) => handicap);

  function send(changes: [id: string, Handicap][]) {
    const sent = changes.every(([id, each]) => connection.ask({ type: "handicap", id, ...each }));
    if (sent) onClose();
  }
  const save = () =>
    send(Object.entries(edits).filter(([id]) => players.some((player) => player.id === id)));

  return (
    <Dialog
      title={t({
        message: "Handicaps",
        comment: "Extra boards or a late start for stronger players",
      })}
      onClose={onClose}
    >
      {handicapped.length > 0 && (
        <Button onClick={() => send(handicapped.map(({ id }) => [id, NO_HANDICAP]))}>
          {t("Clear them all")}
        </Button>
      )}
      <Form onSubmit={save}>
        {players.map(({ id, name, handicap = NO_HANDICAP }) => {
          const shown = edits[id] ?? handicap;
          const edit = (change: Partial<Handicap>) =>
            setEdits({ ...edits, [id]: { ...shown, ...change } });
          return (
            <fieldset key={id} class="handicap-fields">
              <legend>
                <bdi>{name}</bdi>
              </legend>
              <div class="stepper-pairs">
                <Stepper
                  label={t("Boards")}
                  min={1}
                  max={MAX_BOARDS}
                  value={shown.boards}
                  onValue={(boards) => edit({ boards })}
                />
                <Stepper
                  label={t({
                    message: "Seconds late",
                    comment: "Field: how much later this player starts",
                  })}
                  min={0}
                  max={MAX_DELAY_SECONDS}
                  value={Math.ceil(shown.delayMs / 1000)}
                  onValue={(seconds) => edit({ delayMs: seconds * 1000 })}
                />
              </div>
            </fieldset>
          );
        })}
        <Button kind="main" type="submit">
          {t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}
