import type { ContenderName } from "../server/contenders.ts";

/** What a command has to say, as blocks of Markdown. */
export interface Report {
  blocks: string[];
  /** Lesser figures, published apart under the marker `bench COMMAND-details`. */
  details?: string[];
  /** Those in the report, if they are not those that were asked for. */
  contenders?: ContenderName[];
  /** False if the figures cannot be trusted or the server misbehaved. */
  sound: boolean;
}

export interface Spread {
  median: number;
  least: number;
  most: number;
}

export function spreadOf(values: (number | undefined)[]): Spread | undefined {
  const sorted = values.filter((value): value is number => Number.isFinite(value));
  sorted.sort((a, b) => a - b);
  const at = (index: number) => sorted[index] ?? Number.NaN;
  const last = sorted.length - 1;
  if (last < 0) return undefined;
  const median = (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2;
  return { median, least: at(0), most: at(last) };
}

const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const figure = (value: number | undefined): string =>
  value !== undefined && Number.isFinite(value) ? THREE_DIGITS.format(value) : "–";

export const count = (value: number): string => value.toLocaleString("en");

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function withRange(spread: Spread | undefined): string {
  if (!spread) return "–";
  const [median, least, most] = [spread.median, spread.least, spread.most].map(figure);
  return least === most ? `${median}` : `${median} (${least}–${most})`;
}

/** The first column is text and the rest are figures. */
export function table(head: string[], rows: string[][]): string {
  const rule = head.map((_, column) => (column === 0 ? "---" : "--:"));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export const list = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");
