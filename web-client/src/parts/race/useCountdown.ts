import { useComputed } from "@preact/signals";
import type { RoomState } from "../../model/net/roomState";
import { ticker } from "../../ui/ticker";

const ticks = ticker(50);

/** Whole seconds until the start. It holds at 1 until the server says go. */
export function useCountdown(state: RoomState): number {
  return useComputed(() => {
    void ticks.value;
    return Math.max(1, Math.ceil(((state.startsAt.value ?? 0) - performance.now()) / 1000));
  }).value;
}
