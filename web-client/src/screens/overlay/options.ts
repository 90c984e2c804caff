export interface OverlayOptions {
  readonly view: "boards" | "standings" | "both" | "series";
  /** How many racers to show, from the lead down. */
  readonly max: number;
  /** The name of the racer whose board is large. */
  readonly follow?: string;
  readonly theme: "dark" | "light";
  readonly clock: boolean;
  readonly headline: boolean;
  /** Off unless asked for, since the code lets the whole audience join. */
  readonly code: boolean;
  /** Empty if the link has none. */
  readonly key: string;
}

const ON = new Set<string | undefined>(["", "1", "on", "yes", "true"]);
const OFF = new Set<string | undefined>(["0", "off", "no", "false"]);

/** An invalid value gives the default, because an overlay has nobody to show an error to. */
export function readOptions(query: URLSearchParams): OverlayOptions {
  const word = (name: string) => query.get(name)?.trim().toLowerCase();
  const oneOf = <Word extends string>(name: string, ...words: [Word, ...Word[]]) =>
    words.find((each) => each === word(name)) ?? words[0];
  const max = Math.floor(Number(word("max")));
  return {
    view: oneOf("view", "boards", "standings", "both", "series"),
    max: max >= 1 ? max : Infinity,
    follow: word("follow")?.normalize(),
    theme: oneOf("theme", "dark", "light"),
    clock: !OFF.has(word("clock")),
    headline: !OFF.has(word("headline")),
    code: ON.has(word("code")),
    key: query.get("key") ?? "",
  };
}
