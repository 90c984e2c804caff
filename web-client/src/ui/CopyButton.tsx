import { useEffect, useState } from "preact/hooks";
import { announce } from "./announce";
import { Button } from "./Button";
import { copyText } from "./copy";

const SHOWN_MS = 2_000;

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

  const copy = async () => setOutcome((await copyText(text)) ? "Copied" : "Could not copy");
  return (
    <Button kind={kind} icon={outcome === "Copied" ? "check" : "copy"} onClick={copy}>
      {outcome ?? children}
    </Button>
  );
}
