import { useState } from "preact/hooks";
import { DEFAULT_SETTINGS, type Format, SETTING_RANGES } from "../../model/net/wire";
import { NotationError } from "../../model/puzzle/text";
import { DEALS } from "../../model/settings";
import { type Boards, FormatPicker, SideSteppers } from "../../parts/FormatPicker";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Select, TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { t } from "../../ui/i18n";
import { Stepper } from "../../ui/Stepper";
import { Toggle } from "../../ui/Toggle";
import { queryOf, readSetup, type Setup, seedIn } from "./setup";

interface Props {
  setup: Setup;
  onPlay: (setup: Setup, seed?: string) => void;
  onClose: () => void;
}

const GOALS = [
  ["time", t({ message: "Fastest", comment: "The game that is played for time" })],
  ["moves", t("Fewest moves")],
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
  const [width = 0, height = 0] = form.size.split("x").map(Number);
  const [unusual] = useState(form.deal !== "random" || width !== height);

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

  const value = { width, height, format: form.format as Format, count: Number(form.count) };
  function onEdit(edits: Partial<Boards>) {
    const { width, height, format, count } = { ...value, ...edits };
    set("size", `${width}x${height}`);
    set("format", format);
    set("count", String(count));
  }
  const boards = { value, onEdit };

  return (
    <Dialog title={t("What to practise")} onClose={onClose}>
      <Form onSubmit={submit}>
        <FormatPicker {...boards} />
        <Choice
          label={t({ message: "Game", comment: "Label: played for time or for fewest moves" })}
          options={GOALS}
          {...field("goal")}
        />
        <Toggle
          label={t("Blind: the first move hides the tiles")}
          value={form.blind === "true"}
          onValue={(on) => set("blind", String(on))}
        />
        <details class="collapsible" open={unusual}>
          <summary>{t("Other sizes and shuffles")}</summary>
          <div class="stack">
            <SideSteppers {...boards} />
            <Select
              label={t({ message: "Deal", comment: "Label: the way boards are shuffled" })}
              options={DEALS}
              {...field("deal")}
            />
            {form.deal === "walk" && (
              <Stepper
                label={t({ message: "Depth", comment: "How many moves shuffle the board" })}
                hint={t("Random moves away from solved.")}
                {...SETTING_RANGES.depth}
                stride={5}
                value={Number(form.depth)}
                onValue={(depth) => set("depth", String(depth))}
              />
            )}
            <TextField
              label={t({ message: "Seed", comment: "A text from which a shuffle follows" })}
              hint={t("Optional. The same seed always deals the same board.")}
              {...field("seed")}
            />
          </div>
        </details>
        {refusal && (
          <p class="error" role="alert">
            {refusal}
          </p>
        )}
        <Button kind="main" type="submit">
          {t({ message: "Deal", context: "button", comment: "Shuffles a new board" })}
        </Button>
      </Form>
    </Dialog>
  );
}
