import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

interface ControlProps {
  id: string;
  class: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

/** A label and a note around any control: `{(props) => <textarea {...props} />}`. */
export function Field(
  props: Labelled & { children: (control: ControlProps) => ComponentChildren },
) {
  const { label, hint, error, children } = props;
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, class: "input", "aria-invalid": Boolean(error), "aria-describedby": noteId })}
      {noteId && (
        <p id={noteId} class={error ? "error" : "muted"} role={error ? "alert" : undefined}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

type TextProps = Labelled & {
  value: string;
  onValue: (value: string) => void;
  input?: InputHTMLAttributes;
};

export function TextField({ value, onValue, input, ...labelled }: TextProps) {
  return (
    <Field {...labelled}>
      {(control) => (
        <input
          {...input}
          {...control}
          value={value}
          onInput={(event) => onValue(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export interface ChoiceProps<Value> {
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onValue: (value: Value) => void;
}

export function Select<Value>({
  value,
  options,
  onValue,
  ...labelled
}: Labelled & ChoiceProps<Value>) {
  const choose = (index: number) => {
    const option = options[index];
    if (option) onValue(option[0]);
  };
  return (
    <Field {...labelled}>
      {(control) => (
        <select {...control} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {options.map(([option, label]) => (
            <option key={label} selected={option === value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
