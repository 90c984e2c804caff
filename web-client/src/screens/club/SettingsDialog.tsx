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
import { t } from "../../ui/i18n";
import { navigate } from "../../ui/router";
import { Toggle } from "../../ui/Toggle";
import { BlockedPeople } from "./BlockedPeople";
import { useClub } from "./context";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { club, api, me, manages } = useClub();
  const [quitting, setQuitting] = useState(false);
  const owns = club.you === "owner";
  const opener = owns ? t("Delete the club…") : t("Leave the club…");
  const question = owns ? t("Delete the club?") : t("Leave the club?");
  const quit = owns
    ? {
        label: t("Delete the club"),
        note: t(
          "Its link, table and daily boards go for everyone, for good. To leave it standing, hand it over to a member instead.",
        ),
        perform: api.delete,
      }
    : {
        label: t("Leave the club"),
        note: t("You can join again by its link, while the club is open."),
        perform: () => api.remove(me.id),
      };

  if (quitting || !manages) {
    const title = manages ? question : t("Club settings");
    return (
      <ActionDialog title={title} actions={[quit]} onDone={goHome} onClose={onClose}>
        {!manages && <p>{t("The owner and the admins look after this club.")}</p>}
      </ActionDialog>
    );
  }
  return (
    <Dialog title={t("Club settings")} onClose={onClose}>
      <SettingsForm onSaved={onClose} />
      <Fold title={t("Blocked people")}>
        <BlockedPeople />
      </Fold>
      <Button kind="quiet" onClick={() => setQuitting(true)}>
        {opener}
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
        label={t("Club name")}
        value={name}
        onValue={(name) => change({ name })}
        input={{ required: true, dir: "auto" }}
      />
      <Select
        label={t("Time zone")}
        hint={t("The daily board changes at midnight there.")}
        value={timeZone}
        options={[...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")] as const)}
        onValue={(timeZone) => change({ timeZone })}
      />
      <Toggle label={t("Open to newcomers")} value={open} onValue={(open) => change({ open })} />
      <ErrorText text={error} />
      <Button kind="main" type="submit">
        {t({ message: "Save", comment: "Button" })}
      </Button>
    </Form>
  );
}
