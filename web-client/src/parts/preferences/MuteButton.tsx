import { preferences, setPreference } from "../../model/preferences/preferences";
import { IconButton } from "../../ui/Button";
import { t } from "../../ui/i18n";

export function MuteButton() {
  const muted = preferences.muted.value;
  return (
    <IconButton
      icon={muted ? "muted" : "sound"}
      label={muted ? t("Turn sound on") : t("Turn sound off")}
      onClick={() => setPreference("muted", !muted)}
    />
  );
}
