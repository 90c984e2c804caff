import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorText } from "../ui/ErrorText";
import { useAction } from "./useAction";

export interface Action {
  readonly label: string;
  /** What follows from it. */
  readonly note?: string;
  perform(): Promise<unknown>;
}

interface Props {
  title: string;
  actions: readonly (Action | false)[];
  /** Called after an action has worked, and the dialog has asked to close. */
  onDone?: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Offers requests that should not be made by accident. One runs at a time, and a refusal is shown. */
export function ActionDialog({ title, actions, onDone, onClose, children }: Props) {
  const { run, error } = useAction();
  const choose = ({ perform }: Action) =>
    run(async () => {
      await perform();
      onClose();
      onDone?.();
    });
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {actions.map(
        (action) =>
          action && (
            <div key={action.label} class="field">
              <Button onClick={() => choose(action)}>{action.label}</Button>
              {action.note && <p class="muted">{action.note}</p>}
            </div>
          ),
      )}
      <ErrorText text={error} />
    </Dialog>
  );
}
