import { isolate } from "./i18n";

/** One line of short facts, most important first. Those that do not fit drop out whole. */
export function Facts({ facts }: { facts: readonly (string | false | undefined)[] }) {
  return (
    <span class="facts">
      {facts
        .flatMap((fact) => (fact ? isolate(fact) : []))
        .map((fact, index) => (
          <span key={index}>{index > 0 ? ` · ${fact}` : fact}</span>
        ))}
    </span>
  );
}
