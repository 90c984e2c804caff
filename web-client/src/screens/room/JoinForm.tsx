import { useState } from "preact/hooks";
import type { RoomPreview } from "../../model/net/api";
import type { CloseReason } from "../../model/net/connection";
import { showRoomCode } from "../../model/net/roomCode";
import { person } from "../../model/people/person";
import { describeSettings, listNames } from "../../model/room/describe";
import { introduce } from "../../model/room/introduce";
import { rememberedName, rememberName } from "../../model/room/names";
import { type Entry, earlierSeats, entryFor } from "../../model/room/seats";
import { NameField } from "../../parts/room/NameField";
import { useAction } from "../../parts/useAction";
import { Button, LinkButton } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { t } from "../../ui/i18n";
import { Page } from "../../ui/Page";

/** Why the last try failed, and the password that it used, which need not be typed again. */
export type Refusal = CloseReason & { readonly password?: string };

interface Props {
  room: RoomPreview;
  watching: boolean;
  refusal?: Refusal;
  onEnter: (entry: Entry) => void;
}

export function JoinForm({ room, watching, refusal, onEnter }: Props) {
  const [name, setName] = useState(rememberedName);
  const [password, setPassword] = useState(refusal?.password ?? "");
  const { run } = useAction();
  const errorFor = (code: CloseReason["code"]) =>
    refusal?.code === code ? refusal.message : undefined;
  const seat = watching ? undefined : ownSeat(room);
  const asksName = !watching && !room.settings?.generatedNames;
  const title = watching ? t("Watch the race") : t("Join the race");

  async function who(): Promise<Entry["join"]> {
    if (watching) return { role: "spectator" };
    // Someone else's name is not this browser's to remember.
    if (seat) return { name: name.trim() || seat.name, guest: true };
    const given = rememberName(name);
    await introduce(given);
    return { name: given };
  }
  const enter = () =>
    run(async () => onEnter({ join: { ...(await who()), password: password || undefined } }));

  return (
    <Page
      title={title}
      layout="narrow"
      status={t("Room {code}", { code: showRoomCode(room.code) })}
    >
      <Form class="join-form stack centred" onSubmit={enter}>
        <h1>
          {seat ? t("Carry on as {name}, or join as someone else?", { name: seat.name }) : title}
        </h1>
        {seat ? (
          <Button kind="main" class="join-carry-on" onClick={() => onEnter(seat.entry)}>
            {t("Carry on as {name}", { name: seat.name })}
          </Button>
        ) : (
          <>
            {room.settings && <h2>{describeSettings(room.settings)}</h2>}
            <p class="muted">
              {[
                refusal?.code === "unknown_token" && t("Your old seat is gone."),
                room.club && t("This is the room of {club}.", { club: room.club }),
                whoIsThere(room),
                !watching && !asksName && t("You will be given a name."),
              ]
                .filter(Boolean)
                .join(" ")}
            </p>
          </>
        )}
        {asksName && <NameField value={name} onValue={setName} error={errorFor("bad_name")} />}
        {room.locked && (
          <TextField
            label={t("Room password")}
            value={password}
            onValue={setPassword}
            error={errorFor("wrong_password")}
            input={{ type: "password", autocomplete: "off", required: true }}
          />
        )}
        <Button kind={seat ? "plain" : "main"} type="submit">
          {watching
            ? t({ message: "Watch", comment: "Button: enter as a spectator" })
            : seat
              ? t("Join as someone else")
              : t({ message: "Join", comment: "Button: enter a room" })}
        </Button>
        {!watching && (
          <LinkButton kind="quiet" icon="eye" href={`r/${room.code}/watch`}>
            {t("Just watch")}
          </LinkButton>
        )}
      </Form>
    </Page>
  );
}

/** The seat that this visitor has in another tab, or on another device. */
function ownSeat({ code, members }: RoomPreview): { name: string; entry: Entry } | undefined {
  const me = person.value;
  const member = me && members?.find((each) => each.person === me.id);
  if (member) return { name: member.name, entry: { join: { name: member.name } } };
  // A locked room does not show its members, so the browser's own notes must do.
  const [earlier] = members ? [] : earlierSeats(code);
  return earlier && { name: earlier.name, entry: entryFor(earlier) };
}

function whoIsThere({ members }: RoomPreview): string {
  if (!members) return t("This room has a password. Whoever invited you knows it.");
  const here = members.filter(({ connected }) => connected);
  if (here.length === 0) return t("You are the first one here.");
  const names = listNames(here);
  return here.length === 1
    ? t("{name} is here.", { name: names })
    : t("{names} are here.", { names });
}
