import { useState } from "preact/hooks";
import type { RoomPreview } from "../../model/net/api";
import type { CloseReason } from "../../model/net/connection";
import { showRoomCode } from "../../model/net/roomCode";
import { describeSettings, listNames } from "../../model/room/describe";
import { rememberedName, rememberName } from "../../model/room/names";
import { type Entry, earlierSeats, entryFor } from "../../model/room/seats";
import { NameField } from "../../parts/room/NameField";
import { Button, LinkButton } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { isSingular } from "../../ui/format";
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
  const errorFor = (code: CloseReason["code"]) =>
    refusal?.code === code ? refusal.message : undefined;
  // A locked room does not tell whether the seat is empty, so the visitor is asked.
  const [earlier] = room.locked && !watching ? earlierSeats(room.code) : [];
  const title = watching ? "Watch the race" : "Join the race";

  function enter() {
    const who = watching ? { role: "spectator" as const } : { name: rememberName(name) };
    onEnter({ join: { ...who, password: password || undefined } });
  }

  return (
    <Page title={title} layout="narrow" status={`Room ${showRoomCode(room.code)}`}>
      <Form class="stack centred" onSubmit={enter}>
        <h1>{title}</h1>
        {room.settings && <h2>{describeSettings(room.settings)}</h2>}
        <p class="muted">
          {refusal?.code === "unknown_token" && "Your old seat is gone. "}
          {whoIsThere(room)}
        </p>
        {!watching && <NameField value={name} onValue={setName} error={errorFor("bad_name")} />}
        {room.locked && (
          <TextField
            label="Room password"
            value={password}
            onValue={setPassword}
            error={errorFor("wrong_password")}
            input={{ type: "password", autocomplete: "off", required: true }}
          />
        )}
        <Button kind="main" type="submit">
          {watching ? "Watch" : "Join"}
        </Button>
        {earlier && (
          <Button onClick={() => onEnter(entryFor(earlier))}>Carry on as {earlier.name}</Button>
        )}
        {!watching && (
          <LinkButton kind="quiet" icon="eye" href={`r/${room.code}/watch`}>
            Just watch
          </LinkButton>
        )}
      </Form>
    </Page>
  );
}

function whoIsThere({ members }: RoomPreview): string {
  if (!members) return "This room has a password. Whoever invited you knows it.";
  const here = members.filter(({ connected }) => connected);
  return here.length
    ? `${listNames(here)} ${isSingular(here.length) ? "is" : "are"} here.`
    : "You are the first one here.";
}
