import { type ReadonlySignal, Signal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** One lasting signal for a prop, whether that is given as a value or as a signal. */
export function useReactive<T>(prop: T | ReadonlySignal<T>): ReadonlySignal<T> {
  const given = useSignal(prop);
  useLayoutEffect(() => {
    given.value = prop;
  }, [prop]);
  return useComputed(() => (given.value instanceof Signal ? given.value.value : given.value) as T);
}
