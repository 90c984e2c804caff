import { expect, test } from "vitest";
import { problemOf } from "./problem";

test("an overlay that cannot show the race says why", () => {
  expect(problemOf({ code: "wrong_password" }, "offline", true)).toMatch(
    /^The room’s password changed/,
  );
  expect(problemOf({ code: "wrong_password" }, "connecting", false)).toMatch(/^Copy this/);
  expect(problemOf(undefined, "blocked", false)).toMatch(/^Copy this/);
  expect(problemOf({ code: "no_such_room" }, "offline", true)).toBe("This room has closed");
  expect(problemOf({ code: "ended" }, "offline", true)).toBe("This room has closed");
  expect(problemOf({ code: "blocked" }, "offline", true)).toMatch(/blocked/);
  expect(problemOf(undefined, "offline", true)).toBe("Reconnecting…");
  expect(problemOf(undefined, "online", true)).toBeUndefined();
});
