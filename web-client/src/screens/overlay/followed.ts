import type { Identity } from "../../model/net/racer";

interface Named {
  readonly racer: { readonly who: Pick<Identity, "name" | "ghost"> };
}

/** The row of the racer with this lower-case name. People race their own ghosts, and come first. */
export function rowNamed<Row extends Named>(rows: readonly Row[], name?: string): Row | undefined {
  const named = rows.filter(({ racer }) => racer.who.name.toLowerCase() === name);
  return named.find(({ racer }) => !racer.who.ghost) ?? named[0];
}

/** The followed racer takes the last spot when not among the leaders. */
export function including<Row>(leaders: readonly Row[], followed?: Row): readonly Row[] {
  return !followed || leaders.includes(followed) ? leaders : [...leaders.slice(0, -1), followed];
}
