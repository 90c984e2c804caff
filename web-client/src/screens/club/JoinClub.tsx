import { useState } from "preact/hooks";
import type { Club, ClubApi } from "../../model/club/api";
import { type Person, requirePerson } from "../../model/people/person";
import { listNames } from "../../model/room/describe";
import { rememberedName, rememberName } from "../../model/room/names";
import { NameField } from "../../parts/room/NameField";
import { useAction } from "../../parts/useAction";
import { Button, LinkButton } from "../../ui/Button";
import { ErrorText } from "../../ui/ErrorText";
import { Form } from "../../ui/Form";
import { isSingular } from "../../ui/format";
import { Page } from "../../ui/Page";

interface Props {
  club: Club;
  api: ClubApi;
  me: Person | null;
  onJoined: () => void;
}

export function JoinClub({ club, api, me, onJoined }: Props) {
  const [name, setName] = useState(rememberedName);
  const { run, busy, error } = useAction();
  const { members } = club;

  const join = () =>
    run(async () => {
      await requirePerson(me?.name ?? rememberName(name));
      await api.join();
      onJoined();
    });

  return (
    <Page title={club.name} layout="narrow" status="Invitation">
      <Form class="stack centred" onSubmit={join}>
        <h1>
          <bdi>{club.name}</bdi>
        </h1>
        <p class="muted">
          {listNames(members)} {isSingular(members.length) ? "races" : "race"} here. Join for a new
          board every day, and a table of your races together.
        </p>
        {!me && <NameField value={name} onValue={setName} />}
        <Button kind="main" type="submit">
          {busy ? "Joining…" : "Join the club"}
        </Button>
        <ErrorText text={error} />
        {error && (
          <LinkButton kind="quiet" href="./">
            Back to the start
          </LinkButton>
        )}
        <p class="club-note muted">
          {me ? (
            <>
              You will join as <bdi>{me.name}</bdi>. <a href="me">Your page</a>
            </>
          ) : (
            <>
              Already a member on another device? <a href="me">Bring your races along</a>
            </>
          )}
        </p>
      </Form>
    </Page>
  );
}
