import { BRIGHTS, LAMP } from "./figures";
import { disc, fade, mix, type Point, polygon, type Scene, SIDE } from "./scene";
import { paintPine, type Tree } from "./trees";

export type Building = (scene: Scene, foot: Point) => void;

/** A ridge across the far shore, wooded if its `trees` have a height. */
export function paintHills(
  scene: Scene,
  level: number,
  swell: number,
  nearness: number,
  trees: number,
) {
  const { rng, palette, horizon } = scene;
  const [phase, length] = [rng.between(0, 7), rng.between(110, 190)];
  const crest = Array.from({ length: 101 }, (_, i): Point => {
    const angle = (i * 10) / length + phase;
    return [i * 10, level + swell * (Math.sin(angle) * 0.7 + Math.sin(angle * 2.3) * 0.3)];
  });
  const colour = mix(palette.far, palette.near, nearness);
  const paint = fade(scene, level, horizon + 30, [colour, mix(colour, palette.sky[2], 0.3)]);
  for (const [x, y] of trees > 0 ? crest : []) {
    if (rng.chance(0.7)) paintPine(scene, [x, y + 6], trees * rng.between(0.7, 1.4), colour);
  }
  polygon(scene, paint, [...crest, [SIDE, horizon], [0, horizon]]);
}

/** Two dark banks in the bottom corners, one with a building and one with tall trees. */
export function paintNearShore(scene: Scene, tree: Tree, building: Building): void {
  const { rng, palette, sun } = scene;
  const sunward = sun[0] < SIDE / 2 ? 0 : SIDE;
  const dusk = mix(palette.near, palette.far, 0.14);

  const headland = bankAt(SIDE - sunward, 430, 175);
  for (const share of [0.03, 0.13, 0.24]) {
    tree(scene, headland(share), rng.between(150, 230) - share * 200, dusk);
  }
  building(scene, headland(0.46));
  paintBank(scene, headland, dusk);

  const bank = bankAt(sunward, 470, 95);
  for (const share of [0.06, 0.23, 0.4]) {
    tree(scene, bank(share), rng.between(350, 440) - share * 600, palette.near);
  }
  paintBank(scene, bank, palette.near);
}

/** The ground at a share of the way from the picture's edge to the water. */
type Bank = (share: number) => Point;

function bankAt(edge: number, width: number, height: number): Bank {
  const inward = edge === 0 ? 1 : -1;
  return (share) => [edge + inward * width * share, SIDE - height * (1 - share ** 4)];
}

function paintBank(scene: Scene, bank: Bank, colour: string): void {
  const { rng, palette } = scene;
  const outline = Array.from({ length: 31 }, (_, i): Point => {
    const [x, y] = bank(i / 30);
    return [x, y - rng.between(1, 6)];
  });
  polygon(scene, colour, [...outline, bank(1.02), [bank(0)[0], SIDE]]);
  // Flowers by day, fireflies by night.
  const speck = palette.night ? LAMP : mix(rng.pick(BRIGHTS), palette.light, 0.35);
  for (let i = 0; i < (palette.night ? 12 : 34); i++) {
    const [x, y] = bank(rng.between(0, 0.92));
    const place: Point = [x, rng.between(y + 14, SIDE)];
    if (palette.night) disc(scene, `${speck}22`, place, 8);
    disc(scene, speck + rng.pick(["77", "bb", "ff"]), place, rng.between(1.5, 3.4));
  }
}
