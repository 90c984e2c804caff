import { useEffect, useState } from "preact/hooks";
import { announce } from "./announce";
import { Button } from "./Button";
import { copyText } from "./copy";
import { t } from "./i18n";

const SHOWN_MS = 2_000;
const COPIED = t("Copied");

interface Props {
  text: string;
  kind?: "main" | "plain";
  children: string;
}

export function CopyButton({ text, kind, children }: Props) {
  const [outcome, setOutcome] = useState<string>();

  useEffect(() => {
    if (!outcome) return undefined;
    announce(outcome);
    const timer = setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async () => setOutcome((await copyText(text)) ? COPIED : t("Could not copy"));
  return (
    <Button kind={kind} icon={outcome === COPIED ? "check" : "copy"} onClick={copy}>
      {outcome ?? children}
    </Button>
  );
}
