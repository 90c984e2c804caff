import type { Headline } from "../../model/room/headline";
import { isolate } from "../../ui/i18n";

export function HeadlineText({ headline: { text, name = "" } }: { headline: Headline }) {
  const subject = isolate(name);
  const at = text.indexOf(subject);
  return (
    <span class="one-line">
      <span>{text.slice(0, at)}</span>
      <span class="one-line-name">{subject}</span>
      <span>{text.slice(at + subject.length)}</span>
    </span>
  );
}
