import { defineConfig } from "vitest/config";

const server = "http://127.0.0.1:8015";

export default defineConfig({
  // Relative, so that the page's <base> alone decides the sub-path.
  base: "./",
  build: {
    outDir: "target/classes/web",
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: {
    // The Host header is passed on unchanged, so the server's origin check holds.
    proxy: { "/api": { target: server }, "/ws": { target: server, ws: true } },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"], pool: "threads", maxWorkers: 1 },
});
