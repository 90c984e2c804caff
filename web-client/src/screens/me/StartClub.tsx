import { useState } from "preact/hooks";
import { makeClub, person, requirePerson } from "../../model/people/person";
import { rememberedName, rememberName } from "../../model/room/names";
import { NameField } from "../../parts/room/NameField";
import { useAction } from "../../parts/useAction";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorText } from "../../ui/ErrorText";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { t } from "../../ui/i18n";
import { navigate } from "../../ui/router";

export function StartClub() {
  const [asking, ask] = useState(false);
  const [clubName, setClubName] = useState("");
  const [name, setName] = useState(rememberedName);
  const { run, error } = useAction();
  const me = person.value;

  const start = () =>
    run(async () => {
      await requirePerson(me?.name ?? rememberName(name));
      navigate(`c/${await makeClub(clubName)}`);
    });

  return (
    <>
      <Button onClick={() => ask(true)}>{t("Start a club")}</Button>
      {asking && (
        <Dialog title={t("Start a club")} onClose={() => ask(false)}>
          <Form onSubmit={start}>
            <p class="muted">
              {t("One link that lasts, with a daily board and a table of your races.")}
            </p>
            <TextField
              label={t("Club name")}
              value={clubName}
              onValue={setClubName}
              input={{ required: true, autofocus: true, dir: "auto" }}
            />
            {!me && <NameField value={name} onValue={setName} />}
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
