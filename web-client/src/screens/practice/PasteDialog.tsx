import { useState } from "preact/hooks";
import { writeBoard } from "../../model/puzzle/notation";
import { startOf } from "../../model/puzzle/position";
import { NotationError } from "../../model/puzzle/text";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { t } from "../../ui/i18n";
import type { Practice } from "./Practice";
import { type Pasted, readPasted } from "./pasted";
import { queryOf, type Setup } from "./setup";

interface Props {
  practice: Practice;
  onPlay: (setup: Setup, seed?: string) => void;
  onClose: () => void;
}

export function PasteDialog({ practice, onPlay, onClose }: Props) {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState("");
  const [unclear, setUnclear] = useState<Pasted>();
  const { game, position, steps } = practice.attempt.value;
  const link = new URL(`practice?${queryOf(game)}`, document.baseURI).href;
  const start = startOf(position.course);

  function play({ setup, seed, solution }: Pasted) {
    if (setup) onPlay(setup, seed);
    else if (solution) practice.demonstrate(solution);
    onClose();
  }

  function submit() {
    try {
      const pasted = readPasted(text, game.size, start);
      if (pasted.setup && pasted.solution) setUnclear(pasted);
      else play(pasted);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      setRefusal(error.message);
    }
  }

  return (
    <Dialog title={t("Copy and paste")} onClose={onClose}>
      <Form class="stack practice-paste" onSubmit={submit}>
        <Field
          label={t("Paste a board or a solution")}
          hint={t("Such as {board}, a scramble or solution like {steps}, or a link to a game.", {
            board: "1 2 3/4 5 6/0 7 8",
            steps: "D R2 D L",
          })}
          error={refusal}
        >
          {(control) => (
            <textarea
              {...control}
              dir="ltr"
              rows={3}
              spellcheck={false}
              value={text}
              onInput={(event) => {
                setText(event.currentTarget.value);
                setRefusal("");
                setUnclear(undefined);
              }}
            />
          )}
        </Field>
        {unclear ? (
          <WhichSteps pasted={unclear} onChoose={play} />
        ) : (
          <Button kind="main" type="submit">
            {t({ message: "Play it", comment: "Button: plays the pasted board, steps or link" })}
          </Button>
        )}
      </Form>
      <Copyable label={t("Link to this game")} action={t("Copy link")} text={link} />
      <Copyable
        label={position.course.length > 1 ? t("First board") : t("Board")}
        action={t("Copy board")}
        text={writeBoard(start.board)}
      />
      {steps && <Copyable label={t("Your moves")} action={t("Copy moves")} text={steps} />}
    </Dialog>
  );
}

/** It takes the place of the button that was just pressed, and so its focus too. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

function WhichSteps({ pasted, onChoose }: { pasted: Pasted; onChoose: (meant: Pasted) => void }) {
  return (
    <fieldset class="row" tabIndex={-1} ref={takeFocus}>
      <legend>{t("Are these steps a scramble or a solution?")}</legend>
      <Button onClick={() => onChoose({ setup: pasted.setup })}>
        {t({
          message: "Scramble a new board",
          comment: "Button: the pasted steps shuffle a solved board",
        })}
      </Button>
      <Button onClick={() => onChoose({ solution: pasted.solution })}>
        {t({
          message: "Play them on this board",
          comment: "Button: the pasted steps are a solution",
        })}
      </Button>
    </fieldset>
  );
}

function Copyable({ label, action, text }: { label: string; action: string; text: string }) {
  return (
    <Field label={label}>
      {(control) => (
        <div class="practice-copyable">
          <input
            {...control}
            dir="ltr"
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton text={text}>{action}</CopyButton>
        </div>
      )}
    </Field>
  );
}
