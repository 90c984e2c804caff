import { type Variant, variantOf } from "../../model/history/solve";
import { DEFAULT_SETTINGS, SETTING_RANGES } from "../../model/net/wire";
import { isWon, type Size } from "../../model/puzzle/board";
import { readBoard } from "../../model/puzzle/boardReader";
import { type Course, dealCourse, type Format } from "../../model/puzzle/course";
import type { Deal } from "../../model/puzzle/deal";
import { writeBoard } from "../../model/puzzle/notation";
import { readSeed } from "../../model/puzzle/seedReader";
import { readSize } from "../../model/puzzle/sizeReader";
import { NotationError } from "../../model/puzzle/text";
import { commaList } from "../../ui/format";
import { t } from "../../ui/i18n";

/** What to practise. With a seed it fixes the boards. */
export interface Setup extends Variant {
  readonly size: Size;
  readonly deal: Deal;
  readonly format: Format;
}

export interface Game extends Setup {
  readonly seed: string;
}

export const STANDARD: Setup = {
  size: { width: 4, height: 4 },
  deal: { kind: "random" },
  format: { kind: "single" },
};

export function courseOf({ deal, size, format, seed }: Game): Course {
  return dealCourse(deal, size, format, seed);
}

/** A setup for one board, written in any notation. */
export function pastedSetup(text: string, scrambleSize?: Size): Setup {
  const board = readBoard(text, scrambleSize);
  if (isWon(board)) throw new NotationError(t("This board is solved already."));
  const { width, height } = board;
  return { ...STANDARD, size: { width, height }, deal: { kind: "custom", board } };
}

/** The query of the link to a practice game in `text`, if there is one. */
export function linkedQuery(text: string): URLSearchParams | undefined {
  const query = /\bpractice\/?\?([^\s#]+)/.exec(text)?.[1];
  return query ? new URLSearchParams(query) : undefined;
}

/** The setup that an address or a form asks for. Throws a `NotationError` that names what is wrong. */
export function readSetup(query: URLSearchParams): Setup {
  const board = query.get("board");
  const variant = variantOf({
    goal: readWord(query, "goal", ["time", "moves"]),
    blind: readWord(query, "blind", ["false", "true"]) === "true",
  });
  if (board) return { ...pastedSetup(board), ...variant };
  const size = query.get("size");
  const deal = readDeal(query);
  const format = readFormat(query);
  if (deal.kind === "classic" && format.kind !== "single") {
    throw new NotationError(
      format.kind === "relay"
        ? t("A relay needs shuffled boards.")
        : t("A marathon needs a shuffle, or all its boards would be alike."),
    );
  }
  return { size: size ? readSize(size) : STANDARD.size, deal, format, ...variant };
}

export function seedIn(query: URLSearchParams): string | undefined {
  const seed = query.get("seed");
  return seed ? readSeed(seed) : undefined;
}

/** The query that `readSetup` and `seedIn` read back. */
export function queryOf({
  size,
  deal,
  format,
  seed,
  ...variant
}: Setup & { seed?: string | undefined }): URLSearchParams {
  const query = new URLSearchParams();
  if (deal.kind === "custom")
    return withVariant(new URLSearchParams({ board: writeBoard(deal.board) }), variant);
  query.set("size", `${size.width}x${size.height}`);
  if (deal.kind !== "random") query.set("deal", deal.kind);
  if (deal.kind === "walk") query.set("depth", String(deal.depth));
  if (format.kind !== "single") query.set("format", format.kind);
  if (format.kind === "marathon") query.set("count", String(format.count));
  if (seed) query.set("seed", seed);
  return withVariant(query, variant);
}

export function withVariant(query: URLSearchParams, { goal, blind }: Variant): URLSearchParams {
  if (goal) query.set("goal", goal);
  if (blind) query.set("blind", "true");
  return query;
}

function readDeal(query: URLSearchParams): Deal {
  const kind = readWord(query, "deal", ["random", "walk", "classic"]);
  return kind === "walk" ? { kind, depth: readNumber(query, "depth") } : { kind };
}

function readFormat(query: URLSearchParams): Format {
  const kind = readWord(query, "format", ["single", "marathon", "relay"]);
  return kind === "marathon" ? { kind, count: readNumber(query, "count") } : { kind };
}

/** One of `words`, of which the first is the default. */
function readWord<const Word extends string>(
  query: URLSearchParams,
  key: string,
  words: Word[],
): Word {
  const given = query.get(key)?.toLowerCase();
  const word = words.find((known) => !given || known === given);
  if (!word)
    throw new NotationError(
      t(
        {
          message: "The {key} should be one of {choices}.",
          comment: "{key} is an English word in a link, such as “format”",
        },
        { key, choices: commaList(words) },
      ),
    );
  return word;
}

function readNumber(query: URLSearchParams, key: "depth" | "count"): number {
  const { min, max } = SETTING_RANGES[key];
  const value = Number(query.get(key) || DEFAULT_SETTINGS[key]);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new NotationError(
    t(
      {
        message: "The {key} should be a whole number from {min} to {max}.",
        comment: "{key} is an English word in a link, such as “depth”",
      },
      { key, min, max },
    ),
  );
}
