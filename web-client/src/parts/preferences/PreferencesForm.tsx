import "./preferences.css";
import { preferences, setPreference } from "../../model/preferences/preferences";
import { t } from "../../ui/i18n";
import { Toggle } from "../../ui/Toggle";
import { ControlsSection } from "./ControlsSection";
import { Choose, Switch } from "./fields";
import { LanguageField } from "./LanguageField";
import { LookSection } from "./LookSection";

/** Every change takes effect, and is remembered, at once. */
export function PreferencesForm() {
  return (
    <div class="preferences stack">
      <LanguageField />
      <LookSection />
      <ControlsSection />
      <section class="stack">
        <h3>{t("While you play")}</h3>
        <Choose
          name="animation"
          label={t("Animation")}
          options={{
            system: t("Auto"),
            off: t({
              message: "Off",
              comment: "No animation. Fast, Normal and Slow are its speeds.",
            }),
            fast: t("Fast"),
            normal: t("Normal"),
            slow: t("Slow"),
          }}
          hints={{ system: t("Normal, or off where your device asks for less motion.") }}
        />
        <div>
          <Toggle
            label={t("Sound")}
            value={!preferences.muted.value}
            onValue={(on) => setPreference("muted", !on)}
          />
          <Switch name="showClock" label={t("Show the clock")} />
          <Switch name="showMoves" label={t("Show moves")} />
          <Switch name="showTps" label={t("Show moves a second and distance left")} />
        </div>
      </section>
    </div>
  );
}
