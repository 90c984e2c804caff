import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { createRoom, getServer } from "../../model/net/api";
import { person } from "../../model/people/person";
import { introduce } from "../../model/room/introduce";
import { rememberedName, rememberName } from "../../model/room/names";
import { setPendingEntry } from "../../model/room/seats";
import { ClubList } from "../../parts/ClubList";
import { MeLink } from "../../parts/MeLink";
import { PreferencesButton } from "../../parts/preferences/PreferencesButton";
import { NameField } from "../../parts/room/NameField";
import { useAction } from "../../parts/useAction";
import { Button, LinkButton } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { t } from "../../ui/i18n";
import { Page } from "../../ui/Page";
import { navigate } from "../../ui/router";
import { CodeForm } from "./CodeForm";
import { TryBoard } from "./TryBoard";

const CLUBS_SHOWN = 3;

export function HomePage() {
  const [name, setName] = useState(rememberedName);
  const { run, busy, error } = useAction();
  const me = person.value;

  // On a private server this brings up the login first. Any other failure can wait for a click.
  useEffect(() => void getServer().catch(() => {}), []);

  const openRoom = (againstBot: boolean) =>
    run(async () => {
      const given = rememberName(name);
      await introduce(given);
      const { code } = await createRoom();
      setPendingEntry(code, { join: { name: given }, againstBot });
      navigate(`r/${code}`);
    });

  return (
    <Page
      class="home"
      actions={
        <>
          {me && <MeLink />}
          <PreferencesButton />
        </>
      }
    >
      <div class="home-pitch">
        <h1>
          {t({
            message: "Same shuffle.",
            comment: "The slogan: Same shuffle. First to solve it wins.",
          })}{" "}
          <span>{t("First to solve it wins.")}</span>
        </h1>
        {me?.clubs.length ? (
          <ClubList clubs={me.clubs} most={CLUBS_SHOWN} />
        ) : (
          <p class="muted">{t("Race friends by link. No accounts, no installs.")}</p>
        )}
      </div>
      <TryBoard />
      <div class="home-start stack">
        <Form onSubmit={() => openRoom(false)}>
          <NameField value={name} onValue={setName} />
          <Button kind="main" type="submit">
            {busy ? t("Making a room…") : t("Start a room")}
          </Button>
          {error && (
            <p class="error" role="alert">
              {error}
            </p>
          )}
        </Form>
        <CodeForm
          onCode={(code) => {
            rememberName(name);
            navigate(`r/${code}`);
          }}
        />
        <nav
          class="home-alone"
          aria-label={t({ message: "On your own", comment: "Names the links for playing alone" })}
        >
          <Button kind="quiet" icon="bot" onClick={() => openRoom(true)}>
            {t("Race a bot")}
          </Button>
          <LinkButton kind="quiet" icon="chart" href="practice">
            {t({ message: "Practice", comment: "The page for solving alone" })}
          </LinkButton>
          <LinkButton kind="quiet" icon="hint" href="learn">
            {t({ message: "Learn", comment: "Link to the lesson" })}
          </LinkButton>
        </nav>
      </div>
    </Page>
  );
}
