import "./setup.css";
import { useState } from "preact/hooks";
import { useRoom } from "../../../../parts/room/context";
import { Button, IconButton } from "../../../../ui/Button";
import { lazy } from "../../../../ui/lazy";
import { eveningOf, gameOf } from "./choices";
import type { Section } from "./SettingsDialog";

const SettingsDialog = lazy(async () => (await import("./SettingsDialog")).SettingsDialog);

/** The host's three choices, and a button for the rest. Others see nothing. */
export function SetupRow() {
  const { state } = useRoom();
  const { settings } = state.room.value;
  const [section, open] = useState<Section>();
  if (!state.isHost.value) return null;

  const choice = (opens: Section, label: string, value: string) => (
    <Button class="setup-choice" aria-haspopup="dialog" onClick={() => open(opens)}>
      <small>{label}</small> {value}
    </Button>
  );
  return (
    <div class="setup-row">
      {choice("board", "Board", `${settings.width}×${settings.height}`)}
      {choice("game", "Game", gameOf(settings).name)}
      {choice("evening", "Evening", settings.teams ? "Teams" : eveningOf(settings).name)}
      <IconButton kind="plain" icon="more" label="More settings" onClick={() => open("more")} />
      {section && <SettingsDialog section={section} onClose={() => open(undefined)} />}
    </div>
  );
}
