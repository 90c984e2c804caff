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
import { t } from "../../ui/i18n";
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
    <Page
      title={club.name}
      layout="narrow"
      status={t({ message: "Invitation", comment: "Page status: an invitation to a club" })}
    >
      <Form class="stack centred" onSubmit={join}>
        <h1>
          <bdi>{club.name}</bdi>
        </h1>
        <p class="muted">
          {t(
            {
              message: "{count, plural, one {{names} races here.} other {{names} race here.}}",
              comment:
                "The names are a list of all count members, such as Ana, Ben and 3 others. The count is never 0. If your “one” also takes 21, add =1 for a single person.",
            },
            { names: listNames(members), count: members.length },
          )}{" "}
          {t("Join for a new board every day, and a table of your races together.")}
        </p>
        {!me && <NameField value={name} onValue={setName} />}
        <Button kind="main" type="submit">
          {busy ? t({ message: "Joining…", comment: "Button, while joining" }) : t("Join the club")}
        </Button>
        <ErrorText text={error} />
        {error && (
          <LinkButton kind="quiet" href="./">
            {t("Back to the start")}
          </LinkButton>
        )}
        <p class="club-note muted">
          {me ? (
            <>
              {t("You will join as {name}.", { name: me.name })} <a href="me">{t("Your page")}</a>
            </>
          ) : (
            <>
              {t("Already a member on another device?")}{" "}
              <a href="me">{t("Bring your races along")}</a>
            </>
          )}
        </p>
      </Form>
    </Page>
  );
}
