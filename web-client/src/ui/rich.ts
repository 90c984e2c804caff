import type { ComponentChild, VNode } from "preact";
import { isolate, type Message, withSlots } from "./i18n";

type Wrap = (inside: ComponentChild[]) => ComponentChild;
type Value = Wrap | VNode | readonly ComponentChild[] | string | number;

const FIRST_TAG = /^(.*?)<(\w+)(?:\/>|>(.*?)<\/\2>)(.*)/s;

/**
 * Like `t`, for a sentence with markup. A `{value}` may be an element, and a `<tag>…</tag>` is
 * given to the function of that name.
 */
export function rich(message: Message, values: Record<string, Value>): ComponentChild[] {
  function fill(text: string): ComponentChild[] {
    const [, before, name, inside, after = ""] = FIRST_TAG.exec(text) ?? [];
    return name ? [before, show(values[name], inside), ...fill(after)] : [text];
  }

  function show(value: Value | undefined, inside = ""): ComponentChild {
    if (typeof value === "function") return value(fill(inside));
    return typeof value === "string" ? isolate(value) : value;
  }

  return fill(withSlots(message, values));
}
