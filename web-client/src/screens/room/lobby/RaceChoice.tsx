import { useState } from "preact/hooks";
import { describeSettings } from "../../../model/room/describe";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { lazy } from "../../../ui/lazy";
import { PRESETS, presetOf } from "./presets";

const SettingsDialog = lazy(async () => (await import("./SettingsDialog")).SettingsDialog);

/** What will be raced. The host picks a preset here, or opens all the settings. */
export function RaceChoice() {
  const { connection, state } = useRoom();
  const { settings, chosenBoard, members } = state.room.value;
  const [editing, edit] = useState(false);
  const isHost = state.isHost.value;
  const hasGhosts = members.some(({ ghost }) => ghost);

  return (
    <section class="race-choice">
      <div class="section-title">
        <h2>{describeSettings(settings)}</h2>
        {isHost && (
          <Button kind="quiet" aria-label="Change the settings" onClick={() => edit(true)}>
            Change
          </Button>
        )}
      </div>
      {/* Any other board would send the ghosts away, which is too much for one stray tap. */}
      {isHost && !hasGhosts && (
        <Choice
          label="Kind of race"
          value={presetOf(settings)}
          options={Object.keys(PRESETS).map((name) => [name, name])}
          onValue={(name = "") =>
            connection.ask({ type: "settings", settings: PRESETS[name] ?? {} })
          }
        />
      )}
      {chosenBoard && (
        <p class="muted">
          {hasGhosts
            ? "The ghosts run a recorded race again, on the same shuffle."
            : "The host chose this shuffle, and may know it already."}
        </p>
      )}
      {editing && isHost && <SettingsDialog onClose={() => edit(false)} />}
    </section>
  );
}
