import "./stepper.css";
import { useState } from "preact/hooks";
import { IconButton } from "./Button";
import { Field } from "./Field";
import { t } from "./i18n";

interface Props {
  label: string;
  hint?: string;
  min: number;
  max: number;
  /** The buttons go to the next multiple of this. Any whole number in range can be typed. */
  stride?: number;
  value: number;
  onValue: (value: number) => void;
}

/** A whole number between two buttons. A form that holds one out of range cannot be submitted. */
export function Stepper({ label, hint, min, max, stride = 1, value, onValue }: Props) {
  // What is being typed may not be a valid number yet. It is shown until the value moves on.
  const [typed, setTyped] = useState<{ text: string; value: number }>();

  function type({ value: text, valueAsNumber, validity }: HTMLInputElement) {
    setTyped({ text, value: validity.valid ? valueAsNumber : value });
    if (validity.valid) onValue(valueAsNumber);
  }
  function stepTo(strides: number) {
    setTyped(undefined);
    onValue(Math.min(max, Math.max(min, strides * stride)));
  }

  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div class="stepper">
          <IconButton
            repeats
            icon="minus"
            label={t(
              { message: "{label}: less", comment: "The minus button of a number field" },
              { label },
            )}
            aria-disabled={value <= min}
            onClick={() => stepTo(Math.ceil(value / stride) - 1)}
          />
          <input
            {...{ ...control, min, max }}
            type="number"
            inputMode="numeric"
            required
            value={typed?.value === value ? typed.text : value}
            onInput={(event) => type(event.currentTarget)}
          />
          <IconButton
            repeats
            icon="plus"
            label={t(
              { message: "{label}: more", comment: "The plus button of a number field" },
              { label },
            )}
            aria-disabled={value >= max}
            onClick={() => stepTo(Math.floor(value / stride) + 1)}
          />
        </div>
      )}
    </Field>
  );
}
