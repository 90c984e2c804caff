import * as v from "valibot";
import { isRecord } from "../storage/stored";
import { HISTORY_VERSION, type Solve } from "./solve";
import { solveSchema } from "./solveSchema";

const MAX_MEGABYTES = 50;

/** Why a file was refused, in words for the player. */
export class ImportError extends Error {}

/** Every solve in an exported file. One bad solve refuses the whole file. */
export async function readHistory(file: Blob): Promise<Solve[]> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new ImportError(`The file is larger than ${MAX_MEGABYTES} MB.`);
  }
  const data = parse(decode(new Uint8Array(await file.arrayBuffer())));
  const { version, solves, players } = isRecord(data) ? data : ({} as Record<string, unknown>);
  if (players) throw new ImportError("This is the record of a race, not an exported history.");
  if (typeof version === "number" && version > HISTORY_VERSION) {
    throw new ImportError(`The file is of version ${version}, from a newer Fifteen Race.`);
  }
  if (!Array.isArray(solves)) {
    throw new ImportError("The file has no list of “solves”, so it is not an exported history.");
  }
  if (version !== HISTORY_VERSION) {
    throw new ImportError(`The file's “version” should be the number ${HISTORY_VERSION}.`);
  }
  return solves.map(readSolve);
}

/** Notepad and PowerShell may save a file again as UTF-16. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || second === 0;
  const bigEndian = (first === 0xfe && second === 0xff) || first === 0;
  const encoding = littleEndian ? "utf-16le" : bigEndian ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).trim();
  } catch {
    throw new ImportError("The file is not Unicode text. If it was edited, save it as UTF-8.");
  }
}

function parse(text: string): unknown {
  if (!text) throw new ImportError("The file is empty.");
  if (/^"?at"?[,;\t]/.test(text)) {
    throw new ImportError("This is the CSV export. Choose the JSON export instead.");
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ImportError(
      `The file is not valid JSON, or is cut short (${(error as Error).message}).`,
    );
  }
}

function readSolve(data: unknown, index: number): Solve {
  const solve = `Solve ${index + 1}`;
  if (!isRecord(data)) throw new ImportError(`${solve} should be a set of fields in braces.`);
  const read = v.safeParse(solveSchema, data, { abortEarly: true });
  if (read.success) return read.output;
  const [issue] = read.issues;
  const field = v.getDotPath(issue);
  if (!field) throw new ImportError(`${solve} should be ${issue.message}.`);
  if (issue.input === undefined) throw new ImportError(`${solve} has no “${field}”.`);
  const found = JSON.stringify(issue.input).slice(0, 40);
  throw new ImportError(
    `${solve} has ${found} as its “${field}”, which should be ${issue.message}.`,
  );
}
