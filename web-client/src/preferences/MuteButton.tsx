import { IconButton } from "../ui/Button";
import { preferences, setPreference } from "./preferences";

export function MuteButton() {
  const muted = preferences.muted.value;
  return (
    <IconButton
      icon={muted ? "muted" : "sound"}
      label={muted ? "Turn sound on" : "Turn sound off"}
      onClick={() => setPreference("muted", !muted)}
    />
  );
}
