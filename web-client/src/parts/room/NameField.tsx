import { TextField } from "../../ui/Field";
import { t } from "../../ui/i18n";

interface Props {
  value: string;
  onValue: (name: string) => void;
  error?: string;
}

/** The server's bound in UTF-16 units. It counts the characters itself, and says if they are too many. */
const MAX_UNITS = 300;

export function NameField(props: Props) {
  return (
    <TextField
      label={t("Your name")}
      {...props}
      input={{
        autocomplete: "nickname",
        spellcheck: false,
        maxLength: MAX_UNITS,
        dir: "auto",
        // The suggestion gives way to the first letter typed.
        onFocus: (event) => event.currentTarget.select(),
      }}
    />
  );
}
