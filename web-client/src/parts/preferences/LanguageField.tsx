import { Select } from "../../ui/Field";
import { t } from "../../ui/i18n";
import { chooseLanguage, chosenLanguage, LANGUAGES, languages } from "../../ui/language";

const OPTIONS = [
  ["", t({ message: "Same as the browser", comment: "A choice of language" })],
  ...languages.map((language) => [language, LANGUAGES[language]] as const),
] as const;

export function LanguageField() {
  return (
    <Select
      label={t("Language")}
      hint={t("Changing it reloads the page.")}
      options={OPTIONS}
      value={chosenLanguage() ?? ""}
      onValue={chooseLanguage}
    />
  );
}
