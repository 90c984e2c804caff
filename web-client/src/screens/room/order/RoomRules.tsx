import "./order.css";
import type { ClientMessage, SettingsChange } from "../../../model/net/wire";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { Entry } from "../../../ui/Entry";
import { t } from "../../../ui/i18n";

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
        <Entry
          title={t({ message: "Door", comment: "Whether newcomers may join" })}
          note={open ? t("Anyone with the link can join") : t("Nobody new can join")}
        />
        <Ask message={change({ open: !open })}>
          {open ? t("Close the door") : t("Open the door")}
        </Ask>
      </li>
      <li>
        <Entry title={t("Chat")} note={chat ? t("Everyone can write") : t("Only you can write")} />
        {state.chat.lines.value.length > 0 && (
          <Ask message={{ type: "clearChat" }}>
            {t({ message: "Clear", context: "chat", comment: "Button: empties the chat" })}
          </Ask>
        )}
        <Ask message={change({ chat: !chat })}>
          {chat
            ? t({ message: "Quiet the chat", comment: "Button: only the host may write" })
            : t("Allow chat")}
        </Ask>
      </li>
      {/* The seats cannot change during a race. */}
      {phase === "lobby" && (
        <li>
          <Entry
            title={t({ message: "Classroom", comment: "A room set up for a school class" })}
            note={
              generatedNames ? t("Newcomers are given names") : t("40 seats, given names, no chat")
            }
          />
          <Ask message={change(generatedNames ? NO_CLASSROOM : CLASSROOM)}>
            {generatedNames ? t("End the class") : t("Start a class")}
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
