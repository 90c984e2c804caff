import { expect, test } from "vitest";
import { readRoomCode } from "./roomCode";

test.each([
  "K7M4QX",
  " k7m 4qx ",
  "k7m-4qx",
  "K7M–4QX",
  "Ｋ７Ｍ４ＱＸ",
  "https://example.org/fifteen/r/k7m%204qx/watch?x=1",
  "K7M4QX).",
  "K7M4QX%E2%80%9D",
  "https://example.org/r/K7M4QX,",
  "Race me (https://example.org/r/K7M4QX) at 8, ok?",
  "Come to https://example.org/r/K7M4QX and bring Ben",
])("reads %j", (text) => expect(readRoomCode(text)).toBe("K7M4QX"));

test.each([
  "",
  "K7M4Q",
  "K7M4QXX",
  "../abc",
  "https://example.org/",
  "https://example.org/r/K7M4QXX",
])("refuses %j", (text) => expect(readRoomCode(text)).toBeUndefined());
