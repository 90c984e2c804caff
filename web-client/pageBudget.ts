import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/**
 * Fails the build if a page's gzipped script and style pass `maxBytes`. Everything that the page
 * can come to load counts, its dialogs and other lazy parts too.
 */
export function pageBudget(page: string, maxBytes: number): Plugin {
  return {
    name: "page-budget",
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const root = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(page)));
      if (!root) return this.error(`${page} is not in the build.`);

      const names = new Set(
        [root, ...chunks.filter(({ isEntry }) => isEntry)].map(({ fileName }) => fileName),
      );
      let bytes = 0;
      for (const name of names) {
        const file = bundle[name];
        if (!file) continue;
        bytes += gzipSync(file.type === "chunk" ? file.code : file.source).length;
        if (file.type !== "chunk") continue;
        // The entry's lazy imports are the other pages.
        const lazy = file.isEntry ? [] : file.dynamicImports;
        for (const next of [...file.imports, ...lazy, ...(file.viteMetadata?.importedCss ?? [])])
          names.add(next);
      }

      const verdict = `${page} loads up to ${bytes} gzipped bytes, of ${maxBytes} allowed.`;
      return bytes > maxBytes ? this.error(verdict) : this.info(verdict);
    },
  };
}
