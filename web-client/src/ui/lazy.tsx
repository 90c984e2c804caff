import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Button } from "./Button";
import { t } from "./i18n";

interface Fallbacks {
  Loading?: ComponentType;
  Failed?: ComponentType;
}

/** A component whose code is fetched when it is first shown. Until then it shows a fallback. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { Loading, Failed = PartNotLoaded }: Fallbacks = {},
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
    if (Loaded === "failed") return <Failed />;
    return <Loaded {...props} />;
  };
}

/** Only a reload helps: browsers remember a failed import, and an upgrade renames the files. */
function PartNotLoaded() {
  return (
    <div class="stack">
      <p role="alert">
        {t("This did not load. The connection dropped, or the server was just updated.")}
      </p>
      <Button onClick={() => location.reload()}>{t("Reload")}</Button>
    </div>
  );
}
