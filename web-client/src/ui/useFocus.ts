import { useEffect, useRef } from "preact/hooks";

/** A ref whose first match of `selector` takes the focus on mounting, unless something has it. */
export function useFocus<Root extends HTMLElement>(selector: string) {
  const ref = useRef<Root>(null);
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    ref.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, [selector]);
  return ref;
}
