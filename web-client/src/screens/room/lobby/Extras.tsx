import "./extras.css";
import { useState } from "preact/hooks";
import { useRoom } from "../../../parts/room/context";
import { StreamLinks } from "../../../parts/StreamLinks";
import { t } from "../../../ui/i18n";
import { lazy } from "../../../ui/lazy";

const WarmUp = lazy(async () => (await import("../tictactoe/WarmUp")).WarmUp);

export function WarmUpSection() {
  const [open, setOpen] = useState(false);
  return (
    <details class="collapsible" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("Tic-tac-toe while you wait")}</summary>
      {open && <WarmUp />}
    </details>
  );
}

export function RoomStreamLinks() {
  const { state } = useRoom();
  const room = `r/${state.room.value.code}`;
  const key = state.watchKey.value;
  const overlay = `${room}/overlay${key ? `?key=${encodeURIComponent(key)}` : ""}`;
  return <StreamLinks stage={`${room}/watch`} overlay={overlay} />;
}

export function StreamSection() {
  return (
    <details class="collapsible">
      <summary>{t("Watching and streaming")}</summary>
      <RoomStreamLinks />
    </details>
  );
}
