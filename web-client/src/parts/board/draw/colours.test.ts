import { expect, test } from "vitest";
import { type ColourScheme, colourOf, INK } from "./colours";

/** A won 4x4, with a letter for each colour in the order that they appear. */
function pattern(scheme: ColourScheme): string {
  const colours = Array.from({ length: 15 }, (_, i) =>
    colourOf(i + 1, { width: 4, height: 4 }, scheme),
  );
  const distinct = [...new Set(colours)];
  return colours
    .map((colour, i) => (i % 4 ? "" : " ") + "abcdefg"[distinct.indexOf(colour)])
    .join("")
    .trim();
}

test("each scheme groups tiles by their home", () => {
  expect(pattern("fringe")).toBe("aaaa abbb abcc abc");
  expect(pattern("split")).toBe("aaaa bccc bdee bdf");
  expect(pattern("grids")).toBe("aabb acbd eeff egf");
  expect(pattern("rows")).toBe("aaaa bbbb cccc ddd");
  expect(pattern("plain")).toBe("aaaa aaaa aaaa aaa");
});

// No accessibility checker can see into a canvas.
test("each row of the tallest board has its own colour, on which labels reach a contrast of 7", () => {
  const size = { width: 20, height: 20 };
  const colours = Array.from({ length: 20 }, (_, row) => colourOf(row * 20 + 1, size, "rows"));
  expect(new Set(colours).size).toBe(20);
  for (const colour of [...colours, colourOf(1, size, "plain")]) {
    expect((luminance(colour) + 0.05) / (luminance(INK) + 0.05), colour).toBeGreaterThan(7);
  }
});

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const channel = Number.parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
    return sum + weight * ((channel + 0.055) / 1.055) ** 2.4;
  }, 0);
}
