import { useId } from "preact/hooks";
import type { ChoiceProps } from "./Field";

/** A few options side by side, one of them chosen. */
export function Choice<Value>({
  label,
  value,
  options,
  onValue,
}: ChoiceProps<Value> & { label: string }) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onValue(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
