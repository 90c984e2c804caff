import { signal } from "@preact/signals";
import type { Chat, MemberView } from "./wire";

const KEPT = 200;

export interface ChatLine extends Chat {
  readonly number: number;
  /** False for a line that was said before this socket joined. */
  readonly live: boolean;
}

/** The latest lines of a room's chat. */
export class ChatLog {
  readonly lines = signal<readonly ChatLine[]>([]);
  private count = 0;

  add(chat: Chat): void {
    const line = { ...chat, number: ++this.count, live: true };
    this.lines.value = [...this.lines.peek(), line].slice(-KEPT);
  }

  replace(history: readonly Chat[]): void {
    this.lines.value = history.map((chat) => ({ ...chat, number: ++this.count, live: false }));
  }

  /** A name that the host has replaced must not stay on old lines. */
  follow(members: readonly MemberView[]): void {
    const names = new Map(members.map(({ id, name }) => [id, name]));
    const nameOf = (line: Chat) => names.get(line.from) ?? line.name;
    const lines = this.lines.peek();
    if (lines.every((line) => line.name === nameOf(line))) return;
    this.lines.value = lines.map((line) => ({ ...line, name: nameOf(line) }));
  }
}
