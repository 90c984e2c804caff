import { describeSettings } from "../../../model/room/describe";
import { useRoom } from "../../../parts/room/context";
import { t } from "../../../ui/i18n";
import { SetupRow } from "./setup/SetupRow";

/** What will be raced. */
export function RaceChoice() {
  const { settings, chosenBoard, members } = useRoom().state.room.value;
  return (
    <section class="race-choice stack">
      <h2>{describeSettings(settings)}</h2>
      <SetupRow />
      {chosenBoard && (
        <p class="muted">
          {members.some(({ ghost }) => ghost)
            ? t("The ghosts run a recorded race again, on the same shuffle.")
            : t("The host chose this shuffle, and may know it already.")}
        </p>
      )}
    </section>
  );
}
