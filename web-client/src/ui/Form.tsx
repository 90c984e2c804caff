import type { ComponentChildren } from "preact";

interface Props {
  class?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

/** A form that is handled here, and never sent by the browser. */
export function Form({ onSubmit, class: classes = "stack", children }: Props) {
  return (
    <form
      class={classes}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
