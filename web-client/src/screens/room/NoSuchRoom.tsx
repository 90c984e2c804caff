import { t } from "../../ui/i18n";
import { Problem } from "../../ui/Message";

export function NoSuchRoom() {
  return (
    <Problem title={t("There is no such room")}>
      {t("Check the code, or start a new room. One closes an hour after everybody has left.")}
    </Problem>
  );
}
