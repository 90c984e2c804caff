import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

interface Fallbacks {
  Loading?: ComponentType;
  Failed?: ComponentType;
}

/** A component whose code is fetched when it is first shown. Until then it shows a fallback. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { Loading, Failed }: Fallbacks = {},
): ComponentType<Props> {
  const state = signal<ComponentType<Props> | "loading" | "failed">("loading");
  let asked = false;

  return (props) => {
    if (!asked) {
      asked = true;
      load().then(
        (loaded) => (state.value = loaded),
        () => (state.value = "failed"),
      );
    }
    const Loaded = state.value;
    if (Loaded === "loading") return Loading ? <Loading /> : null;
    if (Loaded === "failed") return Failed ? <Failed /> : null;
    return <Loaded {...props} />;
  };
}
