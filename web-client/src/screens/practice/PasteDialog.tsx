import { useState } from "preact/hooks";
import { NotationError, readSteps, writeBoard } from "../../model/puzzle/notation";
import { startOf } from "../../model/puzzle/position";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import type { Practice } from "./Practice";
import { linkedQuery, pastedSetup, queryOf, readSetup, type Setup, seedIn } from "./setup";

interface Props {
  practice: Practice;
  onPlay: (setup: Setup, seed?: string) => void;
  onClose: () => void;
}

export function PasteDialog({ practice, onPlay, onClose }: Props) {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState("");
  const { game, position, steps } = practice.attempt.value;
  const link = new URL(`practice?${queryOf(game)}`, document.baseURI).href;
  const { board } = startOf(position.course);

  function submit() {
    try {
      const linked = linkedQuery(text);
      if (linked) onPlay(readSetup(linked), seedIn(linked));
      else if (looksLikeSteps(text)) practice.demonstrate(readSteps(text));
      else onPlay(pastedSetup(text));
      onClose();
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      setRefusal(error.message);
    }
  }

  return (
    <Dialog title="Copy and paste" onClose={onClose}>
      <Form class="stack practice-paste" onSubmit={submit}>
        <Field
          label="Paste a board or a solution"
          hint="Such as 1 2 3/4 5 6/0 7 8, L2 U R D, or a link to a game."
          error={refusal}
        >
          {(control) => (
            <textarea
              {...control}
              rows={3}
              spellcheck={false}
              value={text}
              onInput={(event) => {
                setText(event.currentTarget.value);
                setRefusal("");
              }}
            />
          )}
        </Field>
        <Button kind="main" type="submit">
          Play it
        </Button>
      </Form>
      <Copyable label="Link to this game" what="link" text={link} />
      <Copyable
        label={position.course.length > 1 ? "First board" : "Board"}
        what="board"
        text={writeBoard(board)}
      />
      {steps && <Copyable label="Your moves" what="moves" text={steps} />}
    </Dialog>
  );
}

/** Only steps contain U, L or R. A D could also be a hexadecimal tile. */
function looksLikeSteps(text: string): boolean {
  return /[ULR]|^[\s,]*(D\d*[\s,]*)+$/i.test(text.normalize("NFKC"));
}

function Copyable({ label, what, text }: { label: string; what: string; text: string }) {
  return (
    <Field label={label}>
      {(control) => (
        <div class="practice-copyable">
          <input
            {...control}
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton text={text}>{`Copy ${what}`}</CopyButton>
        </div>
      )}
    </Field>
  );
}
