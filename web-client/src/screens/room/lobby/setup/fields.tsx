import { useId } from "preact/hooks";
import { SETTING_RANGES } from "../../../../model/net/wire";
import { t } from "../../../../ui/i18n";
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
  winsNeeded: { label: t("Wins to take the match"), min: 2 },
  rounds: { label: t("Rounds") },
  depth: {
    label: t("Moves in the shuffle"),
    hint: t("The shortest solution may take fewer."),
    stride: 5,
  },
  maxPlayers: {
    label: t({ message: "Seats", comment: "How many players the room takes" }),
    stride: 4,
  },
  countdownSeconds: { label: t("Countdown"), hint: t("Seconds") },
  timeLimitSeconds: { label: t("Time limit"), hint: t("Seconds; 0 is none"), stride: 30 },
  graceSeconds: { label: t("Time after the winner"), hint: t("Seconds"), stride: 30 },
};

export function NumberSetting({ name, draft, edit }: Editing & { name: keyof typeof NUMBERS }) {
  const needsLimit = name === "timeLimitSeconds" && draft.goal === "moves";
  return (
    <Stepper
      {...SETTING_RANGES[name]}
      {...NUMBERS[name]}
      {...(needsLimit && { min: 1, hint: t("Seconds") })}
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
