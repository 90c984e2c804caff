import "./order.css";
import type { ClientMessage, SettingsChange } from "../../../model/net/wire";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { Entry } from "../../../ui/Entry";

const CLASSROOM = { maxPlayers: 40, generatedNames: true, chat: false };
const NO_CLASSROOM = { generatedNames: false, chat: true };

const change = (settings: SettingsChange): ClientMessage => ({ type: "settings", settings });

/** The host's switches for the door, the chat and a class. */
export function RoomRules() {
  const { state } = useRoom();
  const { settings, phase } = state.room.value;
  const { open, chat, generatedNames } = settings;
  return (
    <ul class="room-rules ruled">
      <li>
        <Entry title="Door" note={open ? "Anyone with the link can join" : "Nobody new can join"} />
        <Ask message={change({ open: !open })}>{open ? "Close the door" : "Open the door"}</Ask>
      </li>
      <li>
        <Entry title="Chat" note={chat ? "Everyone can write" : "Only you can write"} />
        {state.chat.lines.value.length > 0 && <Ask message={{ type: "clearChat" }}>Clear</Ask>}
        <Ask message={change({ chat: !chat })}>{chat ? "Quiet the chat" : "Allow chat"}</Ask>
      </li>
      {/* The seats cannot change during a race. */}
      {phase === "lobby" && (
        <li>
          <Entry
            title="Classroom"
            note={generatedNames ? "Newcomers are given names" : "40 seats, given names, no chat"}
          />
          <Ask message={change(generatedNames ? NO_CLASSROOM : CLASSROOM)}>
            {generatedNames ? "End the class" : "Start a class"}
          </Ask>
        </li>
      )}
    </ul>
  );
}

function Ask({ message, children }: { message: ClientMessage; children: string }) {
  const { connection } = useRoom();
  return <Button onClick={() => connection.ask(message)}>{children}</Button>;
}
