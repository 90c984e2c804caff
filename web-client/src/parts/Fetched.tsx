import type { ComponentChildren } from "preact";
import { messageOf } from "../model/net/http";
import { Button } from "../ui/Button";
import { t } from "../ui/i18n";
import { Problem } from "../ui/Message";
import type { Loaded } from "./useLoaded";

interface Props<Data> {
  from: Loaded<Data>;
  children: (data: Data) => ComponentChildren;
}

/** A part of a page that shows an answer, or says why there is none. */
export function Fetched<Data>({ from: { data, failure, reload }, children }: Props<Data>) {
  if (data === undefined && !failure) return <p class="muted">{t("Loading…")}</p>;
  return (
    <>
      {failure && (
        <p class="muted" role="alert">
          {messageOf(failure)} <Button onClick={reload}>{t("Try again")}</Button>
        </p>
      )}
      {data !== undefined && children(data)}
    </>
  );
}

/** A whole screen for a page whose first request failed. */
export function NotFetched({ title, from }: { title: string; from: Loaded<unknown> }) {
  const retry = (
    <Button kind="main" onClick={from.reload}>
      {t("Try again")}
    </Button>
  );
  return (
    <Problem title={title} action={retry}>
      {messageOf(from.failure)}
    </Problem>
  );
}
