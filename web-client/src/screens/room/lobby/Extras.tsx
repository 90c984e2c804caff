import "./extras.css";
import { useState } from "preact/hooks";
import { useRoom } from "../../../parts/room/context";
import { useInviteBase } from "../../../parts/useInviteBase";
import { CopyButton } from "../../../ui/CopyButton";
import { lazy } from "../../../ui/lazy";

const WarmUp = lazy(async () => (await import("../tictactoe/WarmUp")).WarmUp);

export function WarmUpSection() {
  const [open, setOpen] = useState(false);
  return (
    <details class="collapsible" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Tic-tac-toe while you wait</summary>
      {open && <WarmUp />}
    </details>
  );
}

export function StreamLinks() {
  const { state } = useRoom();
  const room = `${useInviteBase().base}r/${state.room.value.code}`;
  const key = state.watchKey.value;
  const links = [
    { name: "stage", use: "Shows every board, and takes no seat.", url: `${room}/watch` },
    {
      name: "overlay",
      use: "A transparent browser source for OBS.",
      url: `${room}/overlay${key ? `?key=${encodeURIComponent(key)}` : ""}`,
    },
  ];
  return (
    <details class="collapsible">
      <summary>Watching and streaming</summary>
      <ul class="stream-links ruled">
        {links.map(({ name, use, url }) => (
          <li key={name}>
            <p>
              <a href={url} target="_blank" rel="noopener">
                The {name}
              </a>
              <span class="muted">{use}</span>
            </p>
            <CopyButton text={url}>{`Copy ${name} link`}</CopyButton>
          </li>
        ))}
      </ul>
    </details>
  );
}
