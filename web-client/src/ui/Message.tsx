import type { ComponentChildren } from "preact";
import { LinkButton } from "./Button";
import { t } from "./i18n";
import { Page } from "./Page";

function Spinner() {
  return (
    <div class="spinner" aria-hidden="true">
      <span />
      <span />
      <span />
    </div>
  );
}

/** A whole screen that says what is being waited for. */
export function Waiting({ children }: { children: string }) {
  return (
    <Page layout="narrow">
      <div class="message stack centred" role="status">
        <Spinner />
        <h1 class="message-waiting">{children}</h1>
      </div>
    </Page>
  );
}

interface ProblemProps {
  title: string;
  /** The next step. The way home is always offered. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A whole screen that says what went wrong and what to do next. */
export function Problem({ title, action, children }: ProblemProps) {
  return (
    <Page title={title} layout="narrow">
      <div class="message stack centred">
        <h1>{title}</h1>
        <p class="muted" role="alert">
          {children}
        </p>
        {action}
        <LinkButton kind={action ? "quiet" : "main"} href="./">
          {t("Back to the start")}
        </LinkButton>
      </div>
    </Page>
  );
}
