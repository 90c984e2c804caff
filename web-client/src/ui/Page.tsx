import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { joinFacts } from "./format";

interface Props {
  /** Names the browser's tab. */
  title?: string;
  /** Short muted text at the end of the header. */
  status?: ComponentChildren;
  /** Icon buttons after the status. */
  actions?: ComponentChildren;
  /** "fill" is exactly the window's height and never scrolls. */
  layout?: "narrow" | "wide" | "fill";
  /** The class of the main element, which is a flex column by default. */
  class?: string;
  children: ComponentChildren;
}

export function Page({ title, status, actions, layout = "wide", children, ...main }: Props) {
  // A plain effect waits for a frame or a timer, and a hidden tab is slow with both.
  useLayoutEffect(() => {
    document.title = joinFacts([title, "Fifteen Race"]);
  }, [title]);

  return (
    <div class={`page page-${layout}`}>
      <header class="page-header">
        <a class="brand" href="./" translate={false}>
          <span class="brand-mark" aria-hidden="true">
            15
          </span>
          <span class="brand-name">Fifteen Race</span>
        </a>
        <div class="page-status">{status}</div>
        {actions}
      </header>
      <main {...main}>{children}</main>
    </div>
  );
}
