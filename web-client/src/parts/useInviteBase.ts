import { useEffect, useState } from "preact/hooks";
import { getServer } from "../model/net/api";

function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

interface InviteBase {
  /** Where the pages are for other people, ending in "/". */
  readonly base: string;
  /** True if the best address there is works on this machine alone. */
  readonly localOnly: boolean;
}

/** The page's own address. For a loopback address, the server's invitation address if it has one. */
export function useInviteBase(): InviteBase {
  const [found, setFound] = useState<InviteBase>({ base: document.baseURI, localOnly: false });
  useEffect(() => {
    if (!isLoopback(location.hostname)) return;
    getServer()
      .then(({ inviteUrl }) => inviteUrl)
      .catch(() => undefined)
      .then((base) => setFound({ base: base ?? document.baseURI, localOnly: !base }));
  }, []);
  return found;
}
