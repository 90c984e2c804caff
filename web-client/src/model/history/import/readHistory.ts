import { commaList } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { isRecord } from "../../storage/stored";
import { HISTORY_VERSION, type Solve } from "../solve";
import { CSTIMER_COLUMNS, readCsTimerCsv } from "./csTimerCsv";
import { readCsTimerJson } from "./csTimerJson";
import { type DateOrder, ImportError, type Imported } from "./imported";
import { OWN_COLUMNS, readOwnCsv } from "./ownCsv";
import { readSolve } from "./readSolve";
import { findTable } from "./table";

const MAX_MEGABYTES = 50;

/** Every solve in a file that we or csTimer exported. One bad solve refuses the whole file. */
export async function readHistory(file: File, order?: DateOrder): Promise<Imported> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new ImportError(
      t("The file is larger than {megabytes} MB.", { megabytes: MAX_MEGABYTES }),
    );
  }
  const text = await readText(file);
  // Each undecodable byte became a three-byte U+FFFD, which makes the text larger than the file.
  if (text.includes("\uFFFD") && new Blob([text]).size > file.size) {
    throw new ImportError(t("The file is not Unicode text. If it was edited, save it as UTF-8."));
  }
  return parseHistory(text, file.name, order);
}

export function parseHistory(text: string, fileName: string, order?: DateOrder): Imported {
  const trimmed = text.trim();
  if (!trimmed) throw new ImportError(t("The file is empty."));
  if (/^[{[]/.test(trimmed)) {
    const data = parseJson(trimmed);
    const fields = isRecord(data) ? data : {};
    return readCsTimerJson(fields) ?? { solves: readOwnJson(fields), passedOver: [] };
  }
  const own = findTable(text, OWN_COLUMNS);
  if (own) return { solves: readOwnCsv(own, order), passedOver: [] };
  const session = findTable(text, CSTIMER_COLUMNS);
  if (session) return readCsTimerCsv(session, fileName, order);
  const [ours, theirs] = [commaList(OWN_COLUMNS), commaList(CSTIMER_COLUMNS)];
  throw new ImportError(
    t(
      "The file is neither JSON nor CSV with the columns of Fifteen Race ({ours}) or of csTimer ({theirs}).",
      { ours, theirs },
    ),
  );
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
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = (error as Error).message;
    throw new ImportError(t("The file is not valid JSON, or is cut short ({detail}).", { detail }));
  }
}

function readOwnJson({ version, solves, players }: Record<string, unknown>): Solve[] {
  if (players) throw new ImportError(t("This is the record of a race, not an exported history."));
  if (typeof version === "number" && version > HISTORY_VERSION) {
    throw new ImportError(
      t("The file is of version {version}, from a newer Fifteen Race.", { version }),
    );
  }
  if (!Array.isArray(solves)) {
    throw new ImportError(t("The file has no list of “solves”, so it is not an exported history."));
  }
  if (version !== 1 && version !== HISTORY_VERSION) {
    throw new ImportError(
      t("The file's “version” should be the number 1 or {newest}.", { newest: HISTORY_VERSION }),
    );
  }
  return solves.map((solve, index) =>
    readSolve(
      solve,
      t(
        { message: "Solve {number}", comment: "A noun: one of the solves in a file" },
        { number: index + 1 },
      ),
    ),
  );
}
