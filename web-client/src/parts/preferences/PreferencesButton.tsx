import { useSignal } from "@preact/signals";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";

const Form = lazy(async () => (await import("./PreferencesForm")).PreferencesForm, {
  Loading: () => <p class="muted">Loading…</p>,
});

export function PreferencesButton() {
  const open = useSignal(false);
  return (
    <>
      <IconButton icon="settings" label="Preferences" onClick={() => (open.value = true)} />
      {open.value && (
        <Dialog title="Preferences" onClose={() => (open.value = false)}>
          <Form />
        </Dialog>
      )}
    </>
  );
}
