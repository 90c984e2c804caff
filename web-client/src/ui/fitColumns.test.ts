import { expect, test } from "vitest";
import { fitColumns } from "./fitColumns";

const area = { width: 1000, height: 400 };
const shape = { width: 10, row: 2 };

test("a short list keeps to one column, and to the largest text allowed", () => {
  expect(fitColumns(area, 3, shape, 40)).toEqual({ columns: 1, rows: 3, textPx: 40 });
  expect(fitColumns(area, 0, shape, 40)).toEqual({ columns: 1, rows: 1, textPx: 40 });
});

test("a long list takes the columns that give the largest text", () => {
  expect(fitColumns(area, 40, shape, 40)).toEqual({ columns: 4, rows: 10, textPx: 20 });
});
