import { setPendingEntry } from "../../model/room/seats";
import { useAction } from "../../parts/useAction";
import { navigate } from "../../ui/router";
import { useClub } from "./context";

/** Goes straight into the room that `open` gives, with no join form. */
export function useEnterRoom(open: () => Promise<{ code: string }>) {
  const { me, refresh } = useClub();
  const { run, busy, error } = useAction();
  const enter = () =>
    run(async () => {
      // A refusal means that the page is behind.
      const { code } = await open().finally(refresh);
      setPendingEntry(code, { join: { name: me.name } });
      navigate(`r/${code}`);
    });
  return { enter, busy, error };
}
