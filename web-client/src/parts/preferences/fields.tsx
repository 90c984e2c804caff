import { preferences, setPreference } from "../../model/preferences/preferences";
import type { Preferences } from "../../model/preferences/schema";
import { Choice } from "../../ui/Choice";
import { Toggle } from "../../ui/Toggle";

type NamesOf<Value> = {
  [Name in keyof Preferences]: Preferences[Name] extends Value ? Name : never;
}[keyof Preferences];

interface ChooseProps<Name extends NamesOf<string>> {
  name: Name;
  label: string;
  /** Words for every value, in the order shown. */
  options: Record<Preferences[Name], string>;
  /** Shown beneath, for the chosen value. */
  hints?: Partial<Record<Preferences[Name], string>>;
}

export function Choose<Name extends NamesOf<string>>(props: ChooseProps<Name>) {
  const value = preferences[props.name].value as Preferences[Name];
  const hint = props.hints?.[value];
  return (
    <div class="field">
      <Choice
        label={props.label}
        value={value}
        options={Object.entries(props.options) as [Preferences[Name], string][]}
        onValue={(chosen) => setPreference(props.name, chosen)}
      />
      {hint && <p class="muted">{hint}</p>}
    </div>
  );
}

export function Switch({ name, label }: { name: NamesOf<boolean>; label: string }) {
  return (
    <Toggle
      label={label}
      value={preferences[name].value}
      onValue={(on) => setPreference(name, on)}
    />
  );
}
