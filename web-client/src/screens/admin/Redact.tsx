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
    <Fold title="Take a name out of the records">
      <div class="stack admin-redact">
        <Form onSubmit={() => find(raceIn(link))}>
          <TextField
            label="Link of a replay"
            value={link}
            onValue={setLink}
            error={error}
            input={{ required: true, pattern: ".*\\S.*", autocomplete: "off", spellcheck: false }}
          />
          <Button type="submit">Find its racers</Button>
        </Form>
        <ul class="ruled" aria-label="Racers">
          {record?.players.map((player) => (
            <li key={player.id}>
              <Entry title={displayName(player)} note={describeResult(player)} />
              <Button onClick={() => pick(player)}>Take out</Button>
            </li>
          ))}
        </ul>
      </div>
      {record && racer && (
        <ActionDialog
          title={`Take out ${displayName(racer)}?`}
          actions={[
            {
              label: "From this race",
              note: "The name goes for good. The moves and the result stay.",
              perform: () => redact(record.id, racer.id, false),
            },
            {
              label: "From everywhere",
              note: "The person is forgotten: they leave their clubs, and their name leaves every race. A guest’s name leaves only this one.",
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
