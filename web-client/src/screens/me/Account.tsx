import { useState } from "preact/hooks";
import { beForgotten, EXPORT_ROUTE, getKey, rename, replaceKey } from "../../model/people/account";
import type { Person } from "../../model/people/person";
import { ActionDialog } from "../../parts/ActionDialog";
import { Fetched } from "../../parts/Fetched";
import { NameField } from "../../parts/room/NameField";
import { ShareLink } from "../../parts/ShareLink";
import { useAction } from "../../parts/useAction";
import { useLoaded } from "../../parts/useLoaded";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Fold } from "../../ui/Fold";
import { Form } from "../../ui/Form";
import { t } from "../../ui/i18n";
import { rich } from "../../ui/rich";

const REPLACE = {
  label: t("Replace the link"),
  note: t("The old link stops working, and every other device needs the new one."),
  perform: replaceKey,
};

const FORGET = {
  label: t("Forget me for good"),
  note: t(
    "You leave your clubs, and your name is taken out of every race. Practice times are kept in this browser alone, and stay.",
  ),
  perform: beForgotten,
};

/** The private link, and the rarer things that a person can do about themselves. */
export function Account({ me, refresh }: { me: Person; refresh: () => void }) {
  const [dialog, show] = useState<"link" | "name" | "replace" | "forget">();
  const onClose = () => show(undefined);
  return (
    <section class="stack">
      <h2>{t("Other devices")}</h2>
      <p class="muted">{t("There is no password. A private link makes another device you.")}</p>
      <Button icon="qr" onClick={() => show("link")}>
        {t("Use another device")}
      </Button>
      <Fold title={t("Name and privacy")}>
        <div class="stack">
          <Button onClick={() => show("name")}>{t("Change your name")}</Button>
          <Button onClick={() => show("replace")}>{t("Replace your private link")}</Button>
          <LinkButton href={EXPORT_ROUTE} download>
            {t("Download your data")}
          </LinkButton>
          <Button onClick={() => show("forget")}>
            {t({ message: "Be forgotten", comment: "Button: deletes the reader from the server" })}
          </Button>
        </div>
      </Fold>
      {dialog === "link" && <PrivateLink onClose={onClose} />}
      {dialog === "name" && <Rename current={me.name} onDone={refresh} onClose={onClose} />}
      {dialog === "replace" && (
        <ActionDialog
          title={t("Replace your private link?")}
          actions={[REPLACE]}
          onDone={() => show("link")}
          onClose={onClose}
        />
      )}
      {dialog === "forget" && (
        <ActionDialog
          title={t("Be forgotten?")}
          actions={[FORGET]}
          onDone={refresh}
          onClose={onClose}
        />
      )}
    </section>
  );
}

function PrivateLink({ onClose }: { onClose: () => void }) {
  const loaded = useLoaded(getKey);
  return (
    <Dialog title={t("Your private link")} onClose={onClose}>
      <p>
        {rich("Open it on your other device. <b>Keep it to yourself:</b> whoever has it is you.", {
          b: (text) => <strong>{text}</strong>,
        })}
      </p>
      <Fetched from={loaded}>
        {({ key }) => (
          <ShareLink path={`me#key=${key}`} label={t("QR code of your private link")} />
        )}
      </Fetched>
    </Dialog>
  );
}

function Rename(props: { current: string; onDone: () => void; onClose: () => void }) {
  const { current, onDone, onClose } = props;
  const [name, setName] = useState(current);
  const { run, error } = useAction();
  const save = () =>
    run(async () => {
      await rename(name);
      onClose();
      onDone();
    });
  return (
    <Dialog title={t("Change your name")} onClose={onClose}>
      <Form onSubmit={save}>
        <NameField value={name} onValue={setName} error={error} />
        <Button kind="main" type="submit">
          {t({ message: "Save", comment: "Button" })}
        </Button>
      </Form>
    </Dialog>
  );
}
