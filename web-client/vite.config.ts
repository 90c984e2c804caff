import { defineConfig } from "vitest/config";
import { ENGLISH, translate } from "./messages/translate.ts";
import { pageBudget } from "./pageBudget.ts";

const server = "http://127.0.0.1:8015";

/** What a player loads from opening a room's link, through its lobby and race, to the results. */
const roomPage = [
  "src/screens/room/RoomPage.tsx",
  "src/ui/QrCode.tsx",
  "src/model/history/recordRace.ts",
  "src/screens/room/results/RaceChart.tsx",
];

/** Dealing and reading boards are left out, since a room's page does neither. */
const shared =
  /src\/(ui(?!\/QrCode)|model\/(net|people|preferences|storage|puzzle(?!\/(deal|course|seedStream|label|scramble|text|\w+Reader)))|model\/room\/(introduce|names|seats)|parts\/(board|preferences|room\/NameField|useAction|useInviteBase|ActionDialog))\b/;

export default defineConfig({
  // Relative, so that the page's <base> alone decides the sub-path.
  base: "./",
  plugins: [translate(), pageBudget(roomPage, 100_000)],
  build: {
    // Also named in index.html and the README, and told apart in src/app/oldBrowser.css.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"],
    outDir: "target/classes/web",
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        chunkFileNames: ({ name }) =>
          `assets/[name]-[hash]${name === "language" ? ".js" : ENGLISH}`,
        codeSplitting: {
          groups: [
            // What runs before the language is known.
            { name: "language", test: /src\/ui\/language|preload-helper/, priority: 1 },
            // A few files for what the pages share, in place of forty tiny ones that each cost a request.
            { name: "shared", test: shared, minShareCount: 2 },
            {
              name: "rooms",
              test: /src\/(model\/(room|series)|parts\/(race|room|series))\//,
              minShareCount: 2,
            },
            { name: "charts", test: /src\/parts\/(chart|replay)\//, minShareCount: 2 },
          ],
        },
      },
    },
  },
  server: {
    // The Host header is passed on unchanged, so the server's origin check holds.
    proxy: { "/api": { target: server }, "/ws": { target: server, ws: true } },
  },
  test: {
    include: ["{src,messages}/**/*.test.{ts,tsx}"],
    pool: "threads",
    maxWorkers: 1,
    testTimeout: 60_000,
  },
});
