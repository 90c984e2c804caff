import { useSignal } from "@preact/signals";
import { lazy } from "../app/lazy";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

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
