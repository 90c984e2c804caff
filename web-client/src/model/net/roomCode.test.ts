import { expect, test } from "vitest";
import { readRoomCode } from "./roomCode";

test.each([
  "K7M4QX",
  " k7m 4qx ",
  "k7m-4qx",
  "K7M–4QX",
  "Ｋ７Ｍ４ＱＸ",
  "https://example.org/fifteen/r/k7m%204qx/watch?x=1",
])("reads %j", (text) => expect(readRoomCode(text)).toBe("K7M4QX"));

test.each(["", "K7M4Q", "K7M4QXX", "../abc", "https://example.org/"])("refuses %j", (text) =>
  expect(readRoomCode(text)).toBeUndefined(),
);
