import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Hints } from "../../model/hint/Hints";
import { solveHistory } from "../../model/history/SolveHistory";
import { drawSeed } from "../../model/puzzle/deal";
import { PlayableBoard } from "../../parts/board/PlayableBoard";
import { shortcutNames } from "../../parts/board/shortcutNames";
import { MuteButton } from "../../parts/preferences/MuteButton";
import { PreferencesButton } from "../../parts/preferences/PreferencesButton";
import { announce } from "../../ui/announce";
import { Button, LinkButton } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Page } from "../../ui/Page";
import { rich } from "../../ui/rich";
import { useShortcuts } from "../../ui/useShortcuts";
import { Figures } from "./history/Figures";
import { usePersistentStorage } from "./history/usePersistentStorage";
import { Note } from "./Note";
import { PasteDialog } from "./PasteDialog";
import { Practice } from "./Practice";
import { Readout } from "./Readout";
import { Recent } from "./Recent";
import { rememberSetup, setupAfter } from "./rememberedSetup";
import { SetupDialog } from "./SetupDialog";
import { Splits } from "./Splits";
import type { Game, Setup } from "./setup";
import "./practice.css";

function begin(game: Game) {
  const now = () => ({ ms: performance.now(), date: new Date() });
  const practice = new Practice(game, solveHistory(), now);
  return { practice, hints: new Hints(practice.board) };
}

export function PracticeScreen({ first }: { first: Game }) {
  const [{ practice, hints }] = useState(() => begin(first));
  const [dialog, setDialog] = useState<"setup" | "paste">();
  const game = practice.game.value;
  const close = () => setDialog(undefined);

  function play(setup: Setup, seed?: string) {
    practice.deal({ ...setup, seed: seed ?? drawSeed() });
    rememberSetup(setup, seed);
    announce(t("New board: {puzzle}.", { puzzle: practice.puzzle.peek() }));
    close();
  }
  const newGame = () => play(setupAfter(practice.game.peek()));
  const retry = () => practice.retry();
  const hint = async () => (await hints.ask()) && practice.markHinted();

  useShortcuts({ " ": newGame, n: newGame, r: retry, h: hint });
  useScriptPlayer(practice);
  usePersistentStorage(practice.finished.value);
  useEffect(() => {
    // Fetched now, so that they still open if the connection drops.
    void Promise.allSettled([
      import("./history/HistoryPage"),
      import("../../parts/preferences/PreferencesForm"),
    ]);
    const reserve = () => practice.reserve();
    document.addEventListener("visibilitychange", reserve);
    return () => {
      document.removeEventListener("visibilitychange", reserve);
      practice.abandon();
    };
  }, [practice]);

  const actions = (
    <>
      <MuteButton />
      <PreferencesButton />
    </>
  );
  return (
    <Page title={t("Practice")} layout="fill" actions={actions} class="practice">
      <div class="practice-board">
        <PlayableBoard
          board={practice.board}
          onSteps={(steps) => practice.move(steps)}
          seed={game.seed}
          blind={practice.blind}
          disabled={practice.scripted.value}
          unstarted={!practice.started.value}
          highlight={hints.shown.value?.tiles}
        />
      </div>
      <div class="practice-side">
        <div class="practice-title">
          <h1>
            {rich("<unseen>Practice: </unseen>{puzzle}", {
              unseen: (text) => <span class="visually-hidden">{text}</span>,
              puzzle: practice.puzzle.value,
            })}
          </h1>
          <Button kind="quiet" onClick={() => setDialog("setup")}>
            {t({ message: "Change", comment: "Button: opens the choice of board and game" })}
          </Button>
        </div>
        <Readout practice={practice} />
        <Note practice={practice} hints={hints} />
        <Figures solves={practice.solves} />
        {practice.course.value.length > 1 && <Splits practice={practice} />}
        <Recent solves={practice.solves} />
        <div class="practice-links">
          <Button kind="quiet" icon="copy" onClick={() => setDialog("paste")}>
            {t("Copy, paste")}
          </Button>
          <LinkButton kind="quiet" icon="chart" href="practice/history">
            {t("History")}
          </LinkButton>
          <LinkButton kind="quiet" href="learn">
            {t({ message: "Learn", comment: "Link to the lesson" })}
          </LinkButton>
        </div>
        <div class="practice-actions">
          <KeyedButton icon="retry" codes={["KeyR"]} onClick={retry}>
            {t({ message: "Retry", comment: "Button: the same board again" })}
          </KeyedButton>
          <KeyedButton repeats icon="hint" codes={["KeyH"]} onClick={hint}>
            {t({ message: "Hint", comment: "Button: shows the next move" })}
          </KeyedButton>
          <KeyedButton kind="main" codes={["Space", "KeyN"]} onClick={newGame}>
            {t("New game")}
          </KeyedButton>
        </div>
      </div>
      {dialog === "setup" && <SetupDialog setup={setupAfter(game)} onPlay={play} onClose={close} />}
      {dialog === "paste" && <PasteDialog practice={practice} onPlay={play} onClose={close} />}
    </Page>
  );
}

function KeyedButton({
  codes,
  children,
  ...button
}: ComponentProps<typeof Button> & { codes: string[] }) {
  const names = shortcutNames(...codes);
  return (
    <Button {...button} aria-keyshortcuts={names.join(" ") || undefined}>
      {children}{" "}
      {names[0] && (
        <span class="practice-key" aria-hidden="true">
          {names[0]}
        </span>
      )}
    </Button>
  );
}

const SCRIPT_TICK_MS = 140;
const MOST_SCRIPT_TICKS = 200;

/** Plays a pasted solution slowly enough to follow, and a long one several steps at a time. */
function useScriptPlayer(practice: Practice): void {
  const scripted = practice.scripted.value;
  useEffect(() => {
    if (!scripted) return undefined;
    const count = Math.ceil(practice.script.peek().length / MOST_SCRIPT_TICKS);
    const timer = setInterval(() => practice.playScript(count), SCRIPT_TICK_MS);
    return () => clearInterval(timer);
  }, [practice, scripted]);
}
