import { useId } from "preact/hooks";
import { SETTING_RANGES } from "../../../../model/net/wire";
import { Stepper } from "../../../../ui/Stepper";
import type { Way } from "./choices";
import type { Draft, DraftError } from "./settingsDraft";

export interface Editing {
  before: Draft;
  draft: Draft;
  error?: DraftError;
  edit: (edits: Partial<Draft>) => void;
}

const NUMBERS = {
  winsNeeded: { label: "Wins to take the match", min: 2 },
  rounds: { label: "Rounds" },
  depth: {
    label: "Moves in the shuffle",
    hint: "The shortest solution may take fewer.",
    stride: 5,
  },
  maxPlayers: { label: "Seats", stride: 4 },
  countdownSeconds: { label: "Countdown", hint: "Seconds" },
  timeLimitSeconds: { label: "Time limit", hint: "Seconds; 0 is none", stride: 30 },
  graceSeconds: { label: "Time after the winner", hint: "Seconds", stride: 30 },
};

export function NumberSetting({ name, draft, edit }: Editing & { name: keyof typeof NUMBERS }) {
  const needsLimit = name === "timeLimitSeconds" && draft.goal === "moves";
  return (
    <Stepper
      {...SETTING_RANGES[name]}
      {...NUMBERS[name]}
      {...(needsLimit && { min: 1, hint: "Seconds" })}
      value={draft[name]}
      onValue={(value) => edit({ [name]: value })}
    />
  );
}

interface WaysProps extends Pick<Editing, "edit"> {
  label: string;
  ways: Record<string, Way>;
  chosen: Way;
}

/** Radio buttons, each with a line that explains it. */
export function Ways({ label, ways, chosen, edit }: WaysProps) {
  const group = useId();
  return (
    <div class="ways" role="radiogroup" aria-label={label}>
      {Object.values(ways).map((way) => (
        <label key={way.name}>
          <input
            type="radio"
            name={group}
            checked={way === chosen}
            onChange={() => edit(way.settings)}
          />
          <strong>{way.name}</strong> <small class="muted">{way.note}</small>
        </label>
      ))}
    </div>
  );
}
