import { useEffect } from "preact/hooks";
import type { Connection } from "../../model/net/connection";
import { forgetSeat, keepSeat } from "../../model/room/seats";

/** Keeps a connection's seat in storage, with the steps that a reload must not lose. */
export function useSeat(code: string, connection: Connection): void {
  const token = connection.token.value;
  const closeReason = connection.closeReason.value;

  useEffect(() => {
    if (!token) return undefined;
    if (closeReason) {
      if (closeReason.code !== "replaced") forgetSeat(token);
      return undefined;
    }
    const keep = () => {
      const state = connection.state.peek();
      const me = state?.me.peek();
      if (!me || connection.closeReason.peek()) return;
      keepSeat({ code, token, id: me.id, name: me.name, trail: state?.outbox.peek()?.trail });
    };
    keep();
    // A phone may discard a hidden page with no further event.
    document.addEventListener("visibilitychange", keep);
    addEventListener("pagehide", keep);
    return () => {
      document.removeEventListener("visibilitychange", keep);
      removeEventListener("pagehide", keep);
      keep();
    };
  }, [code, connection, token, closeReason]);
}
