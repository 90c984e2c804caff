import { useState } from "preact/hooks";
import { DEFAULT_SETTINGS } from "../../model/net/wire";
import { MAX_SIDE, MIN_SIDE } from "../../model/puzzle/board";
import { NotationError } from "../../model/puzzle/notation";
import { DEALS, FORMATS } from "../../model/settings";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Select, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Toggle } from "../../ui/Toggle";
import { queryOf, readSetup, type Setup, seedIn } from "./setup";

interface Props {
  setup: Setup;
  onPlay: (setup: Setup, seed?: string) => void;
  onClose: () => void;
}

const SQUARES = [3, 4, 5, 6].map((side) => [`${side}x${side}`, `${side}×${side}`] as const);
const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, i) => String(MIN_SIDE + i)).map(
  (side) => [side, side] as const,
);
const GOALS = [
  ["time", "Fastest"],
  ["moves", "Fewest moves"],
] as const;
const BLANK = {
  size: "4x4",
  deal: "random",
  depth: String(DEFAULT_SETTINGS.depth),
  format: "single",
  count: String(DEFAULT_SETTINGS.count),
  seed: "",
  goal: "time",
  blind: "false",
};

/** The form holds the same words as the address, and is read by the same code. */
export function SetupDialog({ setup, onPlay, onClose }: Props) {
  const [form, setForm] = useState({
    ...BLANK,
    ...Object.fromEntries(queryOf({ ...setup, seed: undefined })),
  });
  const [refusal, setRefusal] = useState("");
  const [width = "", height = ""] = form.size.split("x");

  const set = (key: keyof typeof BLANK, value: string) => {
    setForm((before) => ({ ...before, [key]: value }));
    setRefusal("");
  };
  const field = (key: keyof typeof BLANK) => ({
    value: form[key],
    onValue: (value: string) => set(key, value),
  });

  function submit() {
    try {
      const query = new URLSearchParams(form);
      onPlay(readSetup(query), seedIn(query));
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      setRefusal(error.message);
    }
  }

  const numeric = { inputMode: "numeric" };
  return (
    <Dialog title="What to practise" onClose={onClose}>
      <Form onSubmit={submit}>
        <Choice label="Size" options={SQUARES} {...field("size")} />
        <div class="practice-pair">
          <Select
            label="Width"
            options={SIDES}
            value={width}
            onValue={(side) => set("size", `${side}x${height}`)}
          />
          <Select
            label="Height"
            options={SIDES}
            value={height}
            onValue={(side) => set("size", `${width}x${side}`)}
          />
        </div>
        <Choice label="Game" options={GOALS} {...field("goal")} />
        <Toggle
          label="Blind: the first move hides the tiles"
          value={form.blind === "true"}
          onValue={(on) => set("blind", String(on))}
        />
        <Select label="Deal" options={DEALS} {...field("deal")} />
        {form.deal === "walk" && (
          <TextField
            label="Depth"
            hint="Random moves away from solved."
            input={numeric}
            {...field("depth")}
          />
        )}
        <Choice label="Format" options={FORMATS} {...field("format")} />
        {form.format === "marathon" && (
          <TextField
            label="Count"
            hint="Boards in a row, on one clock."
            input={numeric}
            {...field("count")}
          />
        )}
        {form.format === "relay" && <p class="muted">Each board is smaller, down to 2×2.</p>}
        <TextField
          label="Seed"
          hint="Optional. The same seed always deals the same board."
          {...field("seed")}
        />
        {refusal && (
          <p class="error" role="alert">
            {refusal}
          </p>
        )}
        <Button kind="main" type="submit">
          Deal
        </Button>
      </Form>
    </Dialog>
  );
}
