import { preferences, setPreference } from "../../model/preferences/preferences";
import { IconButton } from "../../ui/Button";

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
