import "./preferences.css";
import { preferences, setPreference } from "../../model/preferences/preferences";
import { Toggle } from "../../ui/Toggle";
import { ControlsSection } from "./ControlsSection";
import { Choose, Switch } from "./fields";
import { LookSection } from "./LookSection";

/** Every change takes effect, and is remembered, at once. */
export function PreferencesForm() {
  return (
    <div class="preferences stack">
      <LookSection />
      <ControlsSection />
      <section class="stack">
        <h3>While you play</h3>
        <Choose
          name="animation"
          label="Animation"
          options={{ system: "Auto", off: "Off", fast: "Fast", normal: "Normal", slow: "Slow" }}
          hints={{ system: "Normal, or off where your device asks for less motion." }}
        />
        <div>
          <Toggle
            label="Sound"
            value={!preferences.muted.value}
            onValue={(on) => setPreference("muted", !on)}
          />
          <Switch name="showClock" label="Show the clock" />
          <Switch name="showMoves" label="Show moves" />
          <Switch name="showTps" label="Show moves a second and distance left" />
        </div>
      </section>
    </div>
  );
}
