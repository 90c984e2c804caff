import { useState } from "preact/hooks";
import type { ClubSettings } from "../../model/club/api";
import { loadPerson } from "../../model/people/person";
import { ActionDialog } from "../../parts/ActionDialog";
import { useAction } from "../../parts/useAction";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorText } from "../../ui/ErrorText";
import { Select, TextField } from "../../ui/Field";
import { Fold } from "../../ui/Fold";
import { Form } from "../../ui/Form";
import { navigate } from "../../ui/router";
import { Toggle } from "../../ui/Toggle";
import { BlockedPeople } from "./BlockedPeople";
import { useClub } from "./context";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { club, api, me, manages } = useClub();
  const [quitting, setQuitting] = useState(false);
  const quit =
    club.you === "owner"
      ? {
          label: "Delete the club",
          note: "Its link, table and daily boards go for everyone, for good. To leave it standing, hand it over to a member instead.",
          perform: api.delete,
        }
      : {
          label: "Leave the club",
          note: "You can join again by its link, while the club is open.",
          perform: () => api.remove(me.id),
        };

  if (quitting || !manages) {
    const title = manages ? `${quit.label}?` : "Club settings";
    return (
      <ActionDialog title={title} actions={[quit]} onDone={goHome} onClose={onClose}>
        {!manages && <p>The owner and the admins look after this club.</p>}
      </ActionDialog>
    );
  }
  return (
    <Dialog title="Club settings" onClose={onClose}>
      <SettingsForm onSaved={onClose} />
      <Fold title="Blocked people">
        <BlockedPeople />
      </Fold>
      <Button kind="quiet" onClick={() => setQuitting(true)}>
        {quit.label}…
      </Button>
    </Dialog>
  );
}

function goHome(): void {
  navigate("./", { replace: true });
  loadPerson().catch(() => {});
}

function SettingsForm({ onSaved }: { onSaved: () => void }) {
  const { club, api, refresh } = useClub();
  // Only what was touched is sent, so that another admin's change is not undone.
  const [changes, setChanges] = useState<Partial<ClubSettings>>({});
  const change = (more: Partial<ClubSettings>) => setChanges({ ...changes, ...more });
  const { name, timeZone, open } = { ...club, ...changes };
  const zones = new Set([club.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  const { run, error } = useAction();

  const save = () =>
    run(async () => {
      await api.change(changes);
      onSaved();
      refresh();
    });

  return (
    <Form onSubmit={save}>
      <TextField
        label="Club name"
        value={name}
        onValue={(name) => change({ name })}
        input={{ required: true, dir: "auto" }}
      />
      <Select
        label="Time zone"
        hint="The daily board changes at midnight there."
        value={timeZone}
        options={[...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")] as const)}
        onValue={(timeZone) => change({ timeZone })}
      />
      <Toggle label="Open to newcomers" value={open} onValue={(open) => change({ open })} />
      <ErrorText text={error} />
      <Button kind="main" type="submit">
        Save
      </Button>
    </Form>
  );
}
