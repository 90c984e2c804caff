import type { Settings, SettingsChange } from "../../../model/net/wire";

const square = (side: number) => ({ width: side, height: side, deal: "random" }) as const;

export const PRESETS: Record<string, SettingsChange & Partial<Settings>> = {
  "First race": { ...square(3), format: "single" },
  Standard: { ...square(4), format: "single" },
  Marathon: { ...square(4), format: "marathon", count: 3 },
  Relay: { ...square(4), format: "relay" },
};

/** The name of the preset that these settings follow, if any. */
export function presetOf(settings: Settings): string | undefined {
  return Object.entries(PRESETS).find(([, preset]) =>
    Object.entries(preset).every(([key, value]) => settings[key as keyof Settings] === value),
  )?.[0];
}
