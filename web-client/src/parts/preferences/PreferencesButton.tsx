import { useSignal } from "@preact/signals";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../ui/i18n";
import { lazy } from "../../ui/lazy";

const Form = lazy(async () => (await import("./PreferencesForm")).PreferencesForm, {
  Loading: () => <p class="muted">{t("Loading…")}</p>,
});

export function PreferencesButton() {
  const open = useSignal(false);
  return (
    <>
      <IconButton icon="settings" label={t("Preferences")} onClick={() => (open.value = true)} />
      {open.value && (
        <Dialog title={t("Preferences")} onClose={() => (open.value = false)}>
          <Form />
        </Dialog>
      )}
    </>
  );
}
