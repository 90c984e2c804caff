import { useEffect, useState } from "preact/hooks";
import { announce } from "./announce";
import { Button } from "./Button";
import { copyText } from "./copy";

const SHOWN_MS = 2_000;

export function CopyButton({ text, children }: { text: string; children: string }) {
  const [outcome, setOutcome] = useState<string>();

  useEffect(() => {
    if (!outcome) return undefined;
    announce(outcome);
    const timer = setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async () => setOutcome((await copyText(text)) ? "Copied" : "Could not copy");
  return (
    <Button icon={outcome === "Copied" ? "check" : "copy"} onClick={copy}>
      {outcome ?? children}
    </Button>
  );
}
