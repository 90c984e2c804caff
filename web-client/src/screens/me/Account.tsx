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

const REPLACE = {
  label: "Replace the link",
  note: "The old link stops working, and every other device needs the new one.",
  perform: replaceKey,
};

const FORGET = {
  label: "Forget me for good",
  note: "You leave your clubs, and your name is taken out of every race. Practice times are kept in this browser alone, and stay.",
  perform: beForgotten,
};

/** The private link, and the rarer things that a person can do about themselves. */
export function Account({ me, refresh }: { me: Person; refresh: () => void }) {
  const [dialog, show] = useState<"link" | "name" | "replace" | "forget">();
  const onClose = () => show(undefined);
  return (
    <section class="stack">
      <h2>Other devices</h2>
      <p class="muted">There is no password. A private link makes another device you.</p>
      <Button icon="qr" onClick={() => show("link")}>
        Use another device
      </Button>
      <Fold title="Name and privacy">
        <div class="stack">
          <Button onClick={() => show("name")}>Change your name</Button>
          <Button onClick={() => show("replace")}>Replace your private link</Button>
          <LinkButton href={EXPORT_ROUTE} download>
            Download your data
          </LinkButton>
          <Button onClick={() => show("forget")}>Be forgotten</Button>
        </div>
      </Fold>
      {dialog === "link" && <PrivateLink onClose={onClose} />}
      {dialog === "name" && <Rename current={me.name} onDone={refresh} onClose={onClose} />}
      {dialog === "replace" && (
        <ActionDialog
          title="Replace your private link?"
          actions={[REPLACE]}
          onDone={() => show("link")}
          onClose={onClose}
        />
      )}
      {dialog === "forget" && (
        <ActionDialog title="Be forgotten?" actions={[FORGET]} onDone={refresh} onClose={onClose} />
      )}
    </section>
  );
}

function PrivateLink({ onClose }: { onClose: () => void }) {
  const loaded = useLoaded(getKey);
  return (
    <Dialog title="Your private link" onClose={onClose}>
      <p>
        Open it on your other device. <strong>Keep it to yourself:</strong> whoever has it is you.
      </p>
      <Fetched from={loaded}>
        {({ key }) => <ShareLink path={`me#key=${key}`} label="QR code of your private link" />}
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
    <Dialog title="Change your name" onClose={onClose}>
      <Form onSubmit={save}>
        <NameField value={name} onValue={setName} error={error} />
        <Button kind="main" type="submit">
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
