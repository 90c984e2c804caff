import { signal } from "@preact/signals";

interface Address {
  /** Relative to the page's base, with no slash at either end: "" is home. */
  readonly path: string;
  readonly query: URLSearchParams;
}

function current(): Address {
  const base = new URL(document.baseURI).pathname;
  return {
    // A link in a message often takes the sentence's punctuation with it.
    path: location.pathname.slice(base.length).replace(/[/.,;:!)\]]+$/, ""),
    query: new URLSearchParams(location.search),
  };
}

export const address = signal(current());

/** Shows `to`, which is relative to the page's base, such as "practice?size=3x3" or "./". */
export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, document.baseURI);
  // Or the next reload would change the language.
  const language = address.peek().query.get("lang");
  if (language) url.searchParams.set("lang", language);
  if (replace) {
    history.replaceState(null, "", url);
  } else {
    history.pushState(null, "", url);
    scrollTo(0, 0);
  }
  address.value = current();
}

/** Lets plain links and the back button change the screen without loading the page again. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    address.value = current();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented) return;
    if (link.target || link.hasAttribute("download")) return;
    if (!link.href.startsWith(document.baseURI)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
