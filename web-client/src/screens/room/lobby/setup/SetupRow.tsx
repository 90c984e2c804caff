import "./setup.css";
import { useState } from "preact/hooks";
import { useRoom } from "../../../../parts/room/context";
import { Button, IconButton } from "../../../../ui/Button";
import { t } from "../../../../ui/i18n";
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
      <small>{label}</small> <bdi>{value}</bdi>
    </Button>
  );
  return (
    <div class="setup-row">
      {choice("board", t("Board"), `${settings.width}×${settings.height}`)}
      {choice(
        "game",
        t({ message: "Game", comment: "How a race is won: Fastest, Fewest moves or Blind" }),
        gameOf(settings).name,
      )}
      {choice(
        "evening",
        t({
          message: "Evening",
          comment: "A games evening: a series of races with one table, at any time of day",
        }),
        settings.teams ? t("Teams") : eveningOf(settings).name,
      )}
      <IconButton
        kind="plain"
        icon="more"
        label={t("More settings")}
        onClick={() => open("more")}
      />
      {section && <SettingsDialog section={section} onClose={() => open(undefined)} />}
    </div>
  );
}
