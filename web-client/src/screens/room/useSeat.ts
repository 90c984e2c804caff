import { effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Connection } from "../../model/net/connection";
import { forgetSeat, keepSeat } from "../../model/room/seats";

/** Writing to storage blocks the page, so steps that are on their way to the server can wait. */
const KEEP_WITHIN_MS = 250;

/** Keeps a connection's seat in storage, with the steps that a reload must not lose. */
export function useSeat(code: string, connection: Connection): void {
  const token = connection.token.value;
  const closeReason = connection.closeReason.value;

  // A plain effect waits for a frame, and a reload can come sooner.
  useLayoutEffect(() => {
    if (!token) return undefined;
    if (closeReason) {
      if (closeReason.code !== "replaced") forgetSeat(token);
      return undefined;
    }
    let soon: ReturnType<typeof setTimeout> | undefined;
    const keep = () => {
      clearTimeout(soon);
      soon = undefined;
      const state = connection.state.peek();
      const me = state?.me.peek();
      if (!me || connection.closeReason.peek()) return;
      keepSeat({ code, token, id: me.id, name: me.name, trail: state?.unsafeTrail() });
    };
    keep();
    // A page can end with no event at all, as in a reload while offline.
    const stopFollowing = effect(() => {
      void connection.state.value?.outbox.value?.position.value;
      if (connection.health.value === "online") soon ??= setTimeout(keep, KEEP_WITHIN_MS);
      else untracked(keep);
    });
    document.addEventListener("visibilitychange", keep);
    addEventListener("pagehide", keep);
    return () => {
      stopFollowing();
      document.removeEventListener("visibilitychange", keep);
      removeEventListener("pagehide", keep);
      keep();
    };
  }, [code, connection, token, closeReason]);
}
