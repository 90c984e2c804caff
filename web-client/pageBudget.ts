import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { inLanguage } from "./messages/translate.ts";
import { languages } from "./src/ui/language.ts";

/**
 * Fails the build if the gzipped script and style of `modules`, with all that they import, pass
 * `maxBytes` in any language. It also reports the size with every part that they can load later.
 */
export function pageBudget(modules: string[], maxBytes: number): Plugin {
  return {
    name: "page-budget",
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const chunkOf = (module: string) =>
        chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module))) ??
        this.error(`${module} is not in the build.`);
      const shell = ["src/app/start.ts", "src/app/main.tsx"].map(chunkOf);

      function filesOf(withLazyParts: boolean): string[] {
        const names = new Set([...shell, ...modules.map(chunkOf)].map(({ fileName }) => fileName));
        for (const name of names) {
          const file = bundle[name];
          if (file?.type !== "chunk") continue;
          // The shell's lazy imports are the other pages.
          const isShell = shell.some(({ fileName }) => fileName === name);
          const lazy = withLazyParts && !isShell ? file.dynamicImports : [];
          for (const next of [...file.imports, ...lazy, ...(file.viteMetadata?.importedCss ?? [])])
            names.add(next);
        }
        return [...names];
      }

      function gzipped(name: string): number {
        const file = bundle[name];
        return file ? gzipSync(file.type === "chunk" ? file.code : file.source).length : 0;
      }

      const largest = (files: string[]) =>
        languages
          .map((language) => ({
            language,
            bytes: files.reduce((sum, name) => sum + gzipped(inLanguage(name, language)), 0),
          }))
          .reduce((most, next) => (next.bytes > most.bytes ? next : most));

      const { language, bytes } = largest(filesOf(false));
      const verdict =
        `The room page loads ${bytes} gzipped bytes in its largest language (${language}), of ` +
        `${maxBytes} allowed, and ${largest(filesOf(true)).bytes} with every optional part.`;
      return bytes > maxBytes ? this.error(verdict) : this.info(verdict);
    },
  };
}
