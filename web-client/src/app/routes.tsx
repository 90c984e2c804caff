import type { ComponentType, VNode } from "preact";
import { Button } from "../ui/Button";
import { t } from "../ui/i18n";
import { lazy } from "../ui/lazy";
import { Problem, Waiting } from "../ui/Message";

function screen<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(load, { Loading: () => <Waiting>{t("Loading…")}</Waiting>, Failed: NotLoaded });
}

const Home = screen(async () => (await import("../screens/home/HomePage")).HomePage);
const Room = screen(async () => (await import("../screens/room/RoomPage")).RoomPage);
const Overlay = screen(async () => (await import("../screens/overlay/OverlayPage")).OverlayPage);
const ClubStage = screen(
  async () => (await import("../screens/room/stage/ClubStagePage")).ClubStagePage,
);
const ClubOverlay = screen(
  async () => (await import("../screens/overlay/OverlayPage")).ClubOverlayPage,
);
const Replay = screen(async () => (await import("../screens/replay/ReplayPage")).ReplayPage);
const Practice = screen(
  async () => (await import("../screens/practice/PracticePage")).PracticePage,
);
const History = screen(
  async () => (await import("../screens/practice/history/HistoryPage")).HistoryPage,
);
const Lesson = screen(async () => (await import("../screens/learn/LessonPage")).LessonPage);
const Club = screen(async () => (await import("../screens/club/ClubPage")).ClubPage);
const Me = screen(async () => (await import("../screens/me/MePage")).MePage);
const Admin = screen(async () => (await import("../screens/admin/AdminPage")).AdminPage);

/** Each pattern's group, if it has one, is handed to its screen. */
const routes: [RegExp, (part: string) => VNode][] = [
  [/^$/, () => <Home />],
  [/^r\/([^/]+)$/, (code) => <Room typedCode={code} />],
  [/^r\/([^/]+)\/watch$/, (code) => <Room typedCode={code} watching />],
  [/^r\/([^/]+)\/overlay$/, (code) => <Overlay typedCode={code} />],
  [/^replay\/([^/]+)$/, (id) => <Replay id={id} />],
  [/^practice$/, () => <Practice />],
  [/^practice\/history$/, () => <History />],
  [/^learn$/, () => <Lesson />],
  [/^c\/([^/]+)$/, (id) => <Club id={id} />],
  [/^s\/([^/]+)$/, (token) => <ClubStage token={token} />],
  [/^s\/([^/]+)\/overlay$/, (token) => <ClubOverlay token={token} />],
  [/^me$/, () => <Me />],
  [/^admin$/, () => <Admin />],
];

export function screenAt(path: string): VNode {
  for (const [pattern, show] of routes) {
    const match = pattern.exec(path);
    if (match) return show(match[1] ?? "");
  }
  return (
    <Problem title={t("There is no such page")}>
      {t("The link may be cut short or mistyped.")}
    </Problem>
  );
}

function NotLoaded() {
  const reload = (
    <Button kind="main" onClick={() => location.reload()}>
      {t("Reload")}
    </Button>
  );
  return (
    <Problem title={t("This page did not load")} action={reload}>
      {t("The connection dropped, or the server was just updated.")}
    </Problem>
  );
}
