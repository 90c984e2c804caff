import type { ComponentChildren } from "preact";

interface Props {
  title: ComponentChildren;
  note: ComponentChildren;
  href?: string;
}

/** The words of a row in a ruled list: a title, which may be a link, over a muted note. */
export function Entry({ title, note, href }: Props) {
  const words = (
    <>
      <strong class="truncate">{title}</strong>
      <small class="muted">{note}</small>
    </>
  );
  return href ? (
    <a class="entry" href={href}>
      {words}
    </a>
  ) : (
    <div class="entry">{words}</div>
  );
}
