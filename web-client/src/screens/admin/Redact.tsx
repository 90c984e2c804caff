import { useState } from "preact/hooks";
import { describeResult } from "../../model/club/describe";
import { getRace } from "../../model/net/api";
import type { RaceRecord, RecordedRacer } from "../../model/net/wire";
import { displayName } from "../../model/room/describe";
import { ActionDialog } from "../../parts/ActionDialog";
import { useAction } from "../../parts/useAction";
import { Button } from "../../ui/Button";
import { Entry } from "../../ui/Entry";
import { TextField } from "../../ui/Field";
import { Fold } from "../../ui/Fold";
import { Form } from "../../ui/Form";
import { t } from "../../ui/i18n";
import { redact } from "./api";

const raceIn = (text: string) => /replay\/([\w-]+)/.exec(text)?.[1] ?? text.trim();

/** Finds a race by its replay's link, and takes one racer's name out. */
export function Redact() {
  const [link, setLink] = useState("");
  const [record, setRecord] = useState<RaceRecord>();
  const [racer, pick] = useState<RecordedRacer>();
  const { run, error } = useAction();

  const find = (race: string) =>
    run(async () => {
      setRecord(undefined);
      setRecord(await getRace(race));
    });

  return (
    <Fold title={t("Take a name out of the records")}>
      <div class="stack admin-redact">
        <Form onSubmit={() => find(raceIn(link))}>
          <TextField
            label={t("Link of a replay")}
            value={link}
            onValue={setLink}
            error={error}
            input={{ required: true, pattern: ".*\\S.*", autocomplete: "off", spellcheck: false }}
          />
          <Button type="submit">{t("Find its racers")}</Button>
        </Form>
        <ul
          class="ruled"
          aria-label={t({ message: "Racers", comment: "A list of those who raced" })}
        >
          {record?.players.map((player) => (
            <li key={player.id}>
              <Entry title={displayName(player)} note={describeResult(player)} />
              <Button onClick={() => pick(player)}>
                {t({ message: "Take out", comment: "Button: takes a name out of the records" })}
              </Button>
            </li>
          ))}
        </ul>
      </div>
      {record && racer && (
        <ActionDialog
          title={t(
            { message: "Take out {name}?", comment: "Takes a name out of the records" },
            { name: displayName(racer) },
          )}
          actions={[
            {
              label: t({
                message: "From this race",
                comment: "Button: takes the name out of this race",
              }),
              note: t("The name goes for good. The moves and the result stay."),
              perform: () => redact(record.id, racer.id, false),
            },
            {
              label: t({
                message: "From everywhere",
                comment: "Button: takes the name out of every race",
              }),
              note: t(
                "The person is forgotten: they leave their clubs, and their name leaves every race. A guest’s name leaves only this one.",
              ),
              perform: () => redact(record.id, racer.id, true),
            },
          ]}
          onDone={() => find(record.id)}
          onClose={() => pick(undefined)}
        />
      )}
    </Fold>
  );
}
