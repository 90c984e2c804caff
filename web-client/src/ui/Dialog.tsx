import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { t } from "./i18n";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Escape and a click outside ask to close it. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A drag that selects text also ends in a click. And closing at the press would hand a finger's
  // click to whatever lies beneath.
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands the focus back to where it was.
    return () => element?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key, and the browser handles it
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      // Removing the dialog closes it too, and by then another may have taken its place.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => (pressedOutside.current = event.target === event.currentTarget)}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton
          icon="close"
          label={t({ message: "Close", comment: "Button of a dialog" })}
          onClick={onClose}
        />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
