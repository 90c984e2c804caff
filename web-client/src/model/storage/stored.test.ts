import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { stored } from "./stored";

const entries = new Map<string, string>();
const storage = {
  getItem: (key: string) => entries.get(key) ?? null,
  setItem: (key: string, text: string) => entries.set(key, text),
  removeItem: (key: string) => entries.delete(key),
};

beforeEach(() => {
  entries.clear();
  vi.stubGlobal("localStorage", storage);
});
afterEach(() => vi.unstubAllGlobals());

/** Version 1 kept seconds, and version 2 keeps milliseconds. */
const openTime = () =>
  stored({
    key: "time",
    version: 2,
    fallback: 0,
    revive: (data, version) =>
      typeof data === "number" ? data * (version === 1 ? 1000 : 1) : undefined,
  });

test("a value is saved with its version, and is there on the next page", () => {
  expect(openTime().set(412)).toBe(true);
  expect(entries.get("fifteen.time")).toBe('{"version":2,"data":412}');
  expect(openTime().value).toBe(412);
  openTime().clear();
  expect(openTime().value).toBe(0);
});

test("an older version is brought up to date", () => {
  entries.set("fifteen.time", '{"version":1,"data":3}');
  expect(openTime().value).toBe(3000);
});

test("a newer release's entry is neither read, overwritten nor removed", () => {
  const newer = '{"version":3,"data":9}';
  entries.set("fifteen.time", newer);
  const time = openTime();
  expect([time.value, time.set(5), time.value]).toEqual([0, false, 5]);
  time.clear();
  expect(entries.get("fifteen.time")).toBe(newer);
});

test.each(["", "{", "null", "[]", '{"data":1}', '{"version":2,"data":"soon"}'])(
  "the damaged entry %s gives the fallback",
  (text) => {
    entries.set("fifteen.time", text);
    expect(openTime().value).toBe(0);
  },
);

test("with storage full or missing, the value lasts in memory", () => {
  const full = { ...storage, setItem: () => expect.unreachable("over quota") };
  for (const broken of [full, undefined]) {
    vi.stubGlobal("localStorage", broken);
    const time = openTime();
    expect([time.update((ms) => ms + 7), time.value]).toEqual([false, 7]);
  }
});
