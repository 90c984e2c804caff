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
  const text = await readText(file);
  // Each undecodable byte became a three-byte U+FFFD, which makes the text larger than the file.
  if (text.includes("\uFFFD") && new Blob([text]).size > file.size) {
    throw new ImportError("The file is not Unicode text. If it was edited, save it as UTF-8.");
  }
  return parseHistory(text);
}

export function parseHistory(text: string): Solve[] {
  const data = parseJson(text.trim());
  const { version, solves, players } = isRecord(data) ? data : ({} as Record<string, unknown>);
  if (players) throw new ImportError("This is the record of a race, not an exported history.");
  if (typeof version === "number" && version > HISTORY_VERSION) {
    throw new ImportError(`The file is of version ${version}, from a newer Fifteen Race.`);
  }
  if (!Array.isArray(solves)) {
    throw new ImportError("The file has no list of “solves”, so it is not an exported history.");
  }
  if (version !== 1 && version !== HISTORY_VERSION) {
    throw new ImportError(`The file's “version” should be the number 1 or ${HISTORY_VERSION}.`);
  }
  return solves.map(readSolve);
}

async function readText(file: Blob): Promise<string> {
  // FileReader follows a byte-order mark. UTF-16 without one starts with a zero in either byte.
  const zero = new Uint8Array(await file.slice(0, 2).arrayBuffer()).indexOf(0);
  const reader = new FileReader();
  reader.readAsText(file, ["utf-16be", "utf-16le"][zero]);
  await new Promise((done) => reader.addEventListener("loadend", done));
  if (reader.error) throw reader.error;
  return reader.result as string;
}

function parseJson(text: string): unknown {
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
