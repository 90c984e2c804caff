import { SETTING_RANGES, type Settings } from "../model/net/wire";
import { FORMATS } from "../model/settings";
import { Choice } from "../ui/Choice";
import { t } from "../ui/i18n";
import { Stepper } from "../ui/Stepper";

export type Boards = Pick<Settings, "width" | "height" | "format" | "count">;

interface Props {
  value: Boards;
  onEdit: (edits: Partial<Boards>) => void;
}

const SQUARES = [3, 4, 5, 6].map((side) => [side, `${side}×${side}`] as const);

/** The usual sizes, and how many boards. Rooms and practice share it. */
export function FormatPicker({ value: { width, height, format, count }, onEdit }: Props) {
  return (
    <>
      <Choice
        label={t("Size")}
        options={SQUARES}
        value={width === height ? width : 0}
        onValue={(side) => onEdit({ width: side, height: side })}
      />
      <Choice
        label={t({ message: "Format", comment: "One board, Marathon or Relay" })}
        options={FORMATS}
        value={format}
        onValue={(format) => onEdit({ format })}
      />
      {format === "marathon" && (
        <Stepper
          label={t({ message: "Boards", comment: "Field: how many boards" })}
          hint={t("In a row, on one clock.")}
          {...SETTING_RANGES.count}
          value={count}
          onValue={(count) => onEdit({ count })}
        />
      )}
      {format === "relay" && <p class="muted">{t("Each board is smaller, down to 2×2.")}</p>}
    </>
  );
}

/** Any other size. */
export function SideSteppers({ value, onEdit }: Props) {
  const side = (key: "width" | "height") => ({
    ...SETTING_RANGES[key],
    value: value[key],
    onValue: (length: number) => onEdit({ [key]: length }),
  });
  return (
    <div class="stepper-pairs">
      <Stepper label={t("Width")} {...side("width")} />
      <Stepper label={t("Height")} {...side("height")} />
    </div>
  );
}
