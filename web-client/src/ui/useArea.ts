import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Area {
  readonly width: number;
  readonly height: number;
}

/** A ref for an element, and that element's inner size as it changes. */
export function useArea() {
  const ref = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<Area>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => setArea({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, area] as const;
}
