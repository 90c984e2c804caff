import fc from "fast-check";
import { expect, test } from "vitest";
import { CAPTION, fitRivals, fitStage } from "./fit";

const areas = fc.record({ width: fc.nat(2_000), height: fc.nat(1_200) });

test("the rivals shown never overflow their area", () => {
  const property = fc.property(areas, fc.integer({ min: 1, max: 99 }), (area, count) => {
    const { shown, columns, side, gap, look } = fitRivals(area, count);
    if (shown === 0) return;
    const rows = Math.ceil(shown / columns);
    expect(columns * (side + gap) - gap).toBeLessThanOrEqual(area.width);
    expect(rows * (side + CAPTION[look] + gap) - gap).toBeLessThanOrEqual(area.height);
  });
  fc.assert(property, { seed: 15 });
});

test("a stage puts two boards side by side on a monitor, and one over the other on a phone", () => {
  expect(fitStage({ width: 1200, height: 600 }, 2)).toMatchObject({ columns: 2, side: 542 });
  expect(fitStage({ width: 360, height: 640 }, 2)).toMatchObject({ columns: 1, side: 254 });
});

test("a hundred boards fit a laptop by leaving the names to the standings", () => {
  expect(fitStage({ width: 890, height: 570 }, 100)).toMatchObject({ look: "bare", side: 59 });
});

test("a crowd on a phone stays readable, and runs on downwards", () => {
  expect(fitStage({ width: 360, height: 640 }, 100)).toMatchObject({ columns: 5, side: 64 });
});

test("a stage on a phone names every board", () => {
  for (let count = 1; count <= 100; count++) {
    expect(fitStage({ width: 328, height: 360 }, count).look).not.toBe("bare");
  }
});
