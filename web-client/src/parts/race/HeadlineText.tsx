import type { Headline } from "../../model/room/headline";

export function HeadlineText({ headline: [subject, news] }: { headline: Headline }) {
  return (
    <span class="one-line">
      <span class="truncate">{subject}</span>
      {news}
    </span>
  );
}
