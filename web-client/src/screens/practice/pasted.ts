import type { Size } from "../../model/puzzle/board";
import { splitLabel } from "../../model/puzzle/label";
import { advance, type Position } from "../../model/puzzle/position";
import { looksLikeSteps, readSteps } from "../../model/puzzle/stepReader";
import { NotationError } from "../../model/puzzle/text";
import { playablePart } from "./Practice";
import { linkedQuery, pastedSetup, readSetup, type Setup, seedIn } from "./setup";

/** What pasted text can mean. Where it has both a setup and a solution, only the player knows. */
export interface Pasted {
  readonly setup?: Setup | undefined;
  readonly seed?: string | undefined;
  readonly solution?: string | undefined;
}

/** Reads a link, a board, or steps: a scramble of `size`, or a solution from `start`. */
export function readPasted(text: string, size: Size, start: Position): Pasted {
  const linked = linkedQuery(text);
  if (linked) return { setup: readSetup(linked), seed: seedIn(linked) };
  const { body } = splitLabel(text);
  if (!looksLikeSteps(body)) return { setup: pastedSetup(text) };

  const steps = readSteps(body);
  if (advance(start, steps)?.finished) return { solution: steps };
  const refusals: string[] = [];
  const solution = attempt(() => playablePart(steps, start), refusals);
  const setup = attempt(() => pastedSetup(text, size), refusals);
  if (!setup && !solution) throw new NotationError(refusals.join(" "));
  return { setup, solution };
}

function attempt<T>(read: () => T, refusals: string[]): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    refusals.push(error.message);
    return undefined;
  }
}
