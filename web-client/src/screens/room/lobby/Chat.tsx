import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRoom } from "../../../parts/room/context";
import { IconButton } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import { isolate, t } from "../../../ui/i18n";

const MAX_LENGTH = 500;
/** A reader within this many pixels of the end is following, and is scrolled along. */
const NEAR_END = 40;

function isInSight(element: HTMLElement | null): boolean {
  if (!element) return false;
  const { left, bottom } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + 1, bottom - 1));
}

export function Chat() {
  const { connection, state } = useRoom();
  const lines = state.chat.lines.value;
  const quiet = !state.room.value.settings.chat;
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    if (lines.length && following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);

  // On a phone the chat is often below the fold, so a new line is shown in passing too.
  const told = useRef(lines.at(-1)?.number);
  useLayoutEffect(() => {
    const line = lines.at(-1);
    const isNews = line?.live && line.number !== told.current && line.from !== state.you;
    if (isNews && !isInSight(log.current)) {
      connection.toast.value = { message: `${isolate(line.name)}: ${isolate(line.text)}` };
    }
    told.current = line?.number;
  }, [connection, state, lines]);

  function send() {
    following.current = true;
    if (text.trim() && connection.ask({ type: "chat", text: text.trim() })) setText("");
  }

  const mayWrite = !quiet || state.isHost.value;
  if (!mayWrite && lines.length === 0) return <p class="muted">{t("The chat is off.")}</p>;
  return (
    <section class="chat card">
      <h2>{t("Chat")}</h2>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={t("Chat")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
        }}
      >
        {lines.length === 0 && <p class="muted">{t("Nothing has been said yet.")}</p>}
        {lines.map(({ number, from, name, text }) => (
          <p key={number}>
            <bdi class={from === state.you ? "chat-name chat-own" : "chat-name"}>{name}</bdi>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {quiet && <p class="muted">{t("Only the host can write.")}</p>}
      {mayWrite && (
        <Form class="chat-form" onSubmit={send}>
          <input
            class="input"
            aria-label={t({ message: "Message", comment: "The chat’s field" })}
            placeholder={t("Say something")}
            autocomplete="off"
            enterkeyhint="send"
            dir="auto"
            maxLength={MAX_LENGTH}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <IconButton kind="plain" type="submit" icon="send" label={t("Send")} />
        </Form>
      )}
    </section>
  );
}
