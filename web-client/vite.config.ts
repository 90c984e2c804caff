import { defineConfig } from "vitest/config";
import { pageBudget } from "./pageBudget.ts";

const server = "http://127.0.0.1:8015";

export default defineConfig({
  // Relative, so that the page's <base> alone decides the sub-path.
  base: "./",
  plugins: [pageBudget("src/screens/room/RoomPage.tsx", 100_000)],
  build: {
    // Also named in index.html and the README, and told apart in src/app/oldBrowser.css.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"],
    outDir: "target/classes/web",
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // One file for what the pages share, in place of twenty tiny ones that each cost a request.
      output: {
        codeSplitting: {
          groups: [
            {
              name: "shared",
              test: /src\/(ui(?!\/QrCode)|model\/(net|puzzle|preferences|storage)|parts\/(board|preferences))\//,
              minShareCount: 2,
            },
          ],
        },
      },
    },
  },
  server: {
    // The Host header is passed on unchanged, so the server's origin check holds.
    proxy: { "/api": { target: server }, "/ws": { target: server, ws: true } },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"], pool: "threads", maxWorkers: 1 },
});
