import { useState } from "preact/hooks";
import { DEFAULT_SETTINGS, type Deal, type Format, SETTING_RANGES } from "../../../model/net/wire";
import { DEALS, FORMATS } from "../../../model/settings";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { Field, Select, TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Toggle } from "../../../ui/Toggle";
import { changeBetween, type Draft, type DraftError, draftOf, isSeeded } from "./settingsDraft";

type NumberSetting = Exclude<keyof typeof SETTING_RANGES, "lagCreditMs">;

const LABELS: Record<NumberSetting, [label: string, hint?: string]> = {
  width: ["Width"],
  height: ["Height"],
  rounds: ["Rounds"],
  teams: ["Teams"],
  count: ["Boards"],
  winsNeeded: ["Wins to take the match"],
  depth: ["Moves in the shuffle", "The shortest solution may take fewer."],
  maxPlayers: ["Seats"],
  countdownSeconds: ["Countdown", "Seconds"],
  timeLimitSeconds: ["Time limit", "Seconds; 0 is none"],
  graceSeconds: ["Time after the winner", "Seconds"],
};

const ROOM_DEALS = [...DEALS, ["custom", "A board of my own"]] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { connection, state } = useRoom();
  const [before] = useState(() => draftOf(state.room.peek().settings, state.room.peek().locked));
  const [draft, setDraft] = useState(before);
  const [error, setError] = useState<DraftError>();
  const edit = (edits: Partial<Draft>) => setDraft((old) => ({ ...old, ...edits }));

  function save() {
    const outcome = changeBetween(before, draft);
    if ("error" in outcome) return setError(outcome.error);
    const unchanged = Object.keys(outcome.change).length === 0;
    if (unchanged || connection.ask({ type: "settings", settings: outcome.change })) onClose();
  }

  const number = (key: NumberSetting) => (
    <NumberField key={key} name={key} draft={draft} edit={edit} />
  );
  const text = (key: DraftError["field"], label: string, hint: string) => (
    <TextField
      {...{ label, hint }}
      error={error?.field === key ? error.message : undefined}
      value={draft[key]}
      onValue={(value) => edit({ [key]: value })}
      input={{ autocomplete: "off", spellcheck: false }}
    />
  );

  // Marathons and relays need a seeded deal. Changing one choice resets the other if they clash.
  const chooseFormat = (format: Format) =>
    edit({ format, deal: format === "single" || isSeeded(draft) ? draft.deal : "random" });
  const chooseDeal = (deal: Deal) =>
    edit({ deal, format: isSeeded({ ...draft, deal }) ? draft.format : "single" });

  return (
    <Dialog title="Room settings" onClose={onClose}>
      <Form onSubmit={save}>
        {state.room.value.members.some(({ ghost }) => ghost) && (
          <p class="muted">Another format, size or shuffle sends the ghosts away.</p>
        )}
        <Choice label="Format" value={draft.format} options={FORMATS} onValue={chooseFormat} />
        <div class="settings-pairs">
          {draft.deal !== "custom" && [number("width"), number("height")]}
          {draft.format === "marathon" && number("count")}
          {number("winsNeeded")}
        </div>
        <Select label="Shuffle" value={draft.deal} options={ROOM_DEALS} onValue={chooseDeal} />
        {draft.deal === "walk" && number("depth")}
        {draft.deal === "custom" && text("board", "Board", "Row by row, such as 1 2 3/4 5 6/0 7 8")}
        {isSeeded(draft) && text("seed", "Seed", "Optional. The same word gives the same shuffle.")}
        <div class="settings-pairs">
          {(["countdownSeconds", "timeLimitSeconds", "graceSeconds", "maxPlayers"] as const).map(
            number,
          )}
        </div>
        <Toggle
          label="Make up for slow connections"
          value={draft.lagCreditMs > 0}
          onValue={(on) =>
            edit({ lagCreditMs: on ? before.lagCreditMs || DEFAULT_SETTINGS.lagCreditMs : 0 })
          }
        />
        <Toggle
          label="Ask for a password"
          value={draft.password !== undefined}
          onValue={(on) => edit({ password: on ? "" : undefined })}
        />
        {draft.password !== undefined && (
          <TextField
            label="Room password"
            hint={
              before.password === undefined ? undefined : "Leave it empty to keep the present one."
            }
            value={draft.password}
            onValue={(password) => edit({ password })}
            input={{ autocomplete: "off", required: before.password === undefined }}
          />
        )}
        <Button kind="main" type="submit">
          Save
        </Button>
      </Form>
    </Dialog>
  );
}

interface NumberProps {
  name: NumberSetting;
  draft: Draft;
  edit: (edits: Partial<Draft>) => void;
}

/** The browser keeps the text and refuses to submit it out of range; only valid numbers leave. */
function NumberField({ name, draft, edit }: NumberProps) {
  const [label, hint] = LABELS[name];
  const [text, setText] = useState(String(draft[name]));
  function type({ value, valueAsNumber, validity }: HTMLInputElement) {
    setText(value);
    if (validity.valid) edit({ [name]: valueAsNumber });
  }
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          {...SETTING_RANGES[name]}
          type="number"
          inputMode="numeric"
          required
          value={text}
          onInput={(event) => type(event.currentTarget)}
        />
      )}
    </Field>
  );
}
