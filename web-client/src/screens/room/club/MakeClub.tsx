import { useState } from "preact/hooks";
import { makeClub } from "../../../model/people/person";
import { useRoom } from "../../../parts/room/context";
import { useAction } from "../../../parts/useAction";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorText } from "../../../ui/ErrorText";
import { TextField } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { t } from "../../../ui/i18n";

/** Offers the host to turn the room, and the people in it, into a club. */
export function MakeClub() {
  const { state } = useRoom();
  const { code, club, owner = state.you } = state.room.value;
  const [asking, ask] = useState(false);
  const [name, setName] = useState("");
  const { run, error } = useAction();
  if (club || !state.isHost.value || owner !== state.you || !state.me.value?.person) return null;

  const make = () =>
    run(async () => {
      await makeClub(name, code);
      ask(false);
    });

  return (
    <>
      <Button kind="quiet" icon="trophy" onClick={() => ask(true)}>
        {t("Make this a club")}
      </Button>
      {asking && (
        <Dialog title={t("Make this a club")} onClose={() => ask(false)}>
          <Form onSubmit={make}>
            <p class="muted">
              {t(
                "One link that lasts, with a daily board and a table of your races. The people here come along.",
              )}
            </p>
            <TextField
              label={t("Club name")}
              value={name}
              onValue={setName}
              input={{ required: true, autofocus: true, dir: "auto" }}
            />
            <ErrorText text={error} />
            <Button kind="main" type="submit">
              {t("Make the club")}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
