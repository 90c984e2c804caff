import { paintCabin, paintLighthouse, paintPine } from "./figures";
import { fade, mix, type Point, polygon, type Scene, SIDE } from "./scene";

/** The far side of the lake: peaks, then wooded hills, each layer paler with mist at its foot. */
export function paintFarShore(scene: Scene): void {
  const { dice, horizon, sun } = scene;
  // The highest peak stands across from the sun, so as not to hide it.
  const highest = sun[0] < SIDE / 2 ? dice.between(600, 740) : dice.between(260, 400);
  for (const offset of [-620, 620, -410, 400, -210, 220]) {
    paintPeak(scene, highest + offset + dice.between(-50, 50), dice.between(170, 250), 0);
  }
  paintPeak(scene, highest, dice.between(320, 400), 0.14);
  paintHills(scene, horizon - 78, 42, 0.3, 0);
  paintHills(scene, horizon - 42, 26, 0.5, 20);
  paintHills(scene, horizon - 14, 11, 0.7, 34);
}

function paintPeak(scene: Scene, x: number, height: number, nearness: number): void {
  const { pen, dice, mood, horizon, sun } = scene;
  const top = horizon - height;
  const slope = (lean: number, roughness: number): Point[] =>
    Array.from({ length: 9 }, (_, i) => [
      x + (lean * height * i) / 8 + dice.between(-roughness, roughness) * Math.min(i, 2),
      top + (height * i) / 8,
    ]);
  const away = Math.sign(x - sun[0]) || 1;
  const lit = slope(-away * dice.between(1, 1.3), 8);
  const shaded = slope(away * dice.between(1, 1.3), 8);
  const spine = slope(away * 0.1, 11);
  const rock = mix(mix(mood.far, mood.sky[2], 0.16), mood.near, nearness);
  const mist = mix(rock, mood.sky[2], 0.65);

  pen.save();
  polygon(scene, fade(scene, top, horizon, [rock, rock, mist]), [...lit].reverse().concat(shaded));
  pen.clip();
  const snowline = Array.from({ length: 21 }, (_, i): Point => {
    const jag = (i % 2 ? 1 : -1) * dice.between(4, 24);
    return [x - 250 + i * 25, top + height * (0.25 + nearness * 0.7) + jag];
  });
  polygon(scene, mix(mood.light, mood.sky[1], 0.2), [[x - 250, top], ...snowline, [x + 250, top]]);
  const shade = mix(mood.near, mood.sky[0], 0.6);
  polygon(scene, fade(scene, top, horizon, [`${shade}70`, `${shade}48`, `${shade}00`]), [
    ...spine,
    [x + away * SIDE, horizon],
    [x + away * SIDE, top],
  ]);
  pen.restore();
}

function paintHills(scene: Scene, level: number, swell: number, nearness: number, trees: number) {
  const { dice, mood, horizon } = scene;
  const [phase, length] = [dice.between(0, 7), dice.between(110, 190)];
  const crest = Array.from({ length: 101 }, (_, i): Point => {
    const angle = (i * 10) / length + phase;
    return [i * 10, level + swell * (Math.sin(angle) * 0.7 + Math.sin(angle * 2.3) * 0.3)];
  });
  const colour = mix(mood.far, mood.near, nearness);
  const paint = fade(scene, level, horizon + 30, [colour, mix(colour, mood.sky[2], 0.3)]);
  for (const [x, y] of trees > 0 ? crest : []) {
    if (dice.chance(0.7)) paintPine(scene, [x, y + 6], trees * dice.between(0.7, 1.4), colour);
  }
  polygon(scene, paint, [...crest, [SIDE, horizon], [0, horizon]]);
}

/** Two dark banks in the bottom corners, one with a building and one with tall pines. */
export function paintNearShore(scene: Scene): void {
  const { dice, mood, sun } = scene;
  const sunward = sun[0] < SIDE / 2 ? 0 : SIDE;
  const dusk = mix(mood.near, mood.far, 0.14);

  const headland = paintBank(scene, SIDE - sunward, 430, 175, dusk);
  for (const share of [0.02, 0.1, 0.19, 0.27]) {
    paintPine(scene, headland(share), dice.between(130, 220) - share * 150, dusk);
  }
  dice.pick([paintCabin, paintLighthouse])(scene, headland(0.46));

  const bank = paintBank(scene, sunward, 470, 95, mood.near);
  for (const share of [0.03, 0.16, 0.29, 0.42]) {
    paintPine(scene, bank(share), dice.between(330, 420) - share * 620, mood.near);
  }
}

/** Returns the ground at a share of the way from the picture's edge to the water. */
function paintBank(scene: Scene, edge: number, width: number, height: number, colour: string) {
  const inward = edge === 0 ? 1 : -1;
  const ground = (share: number): Point => [
    edge + inward * width * share,
    SIDE - height * (1 - share ** 3),
  ];
  const outline = Array.from({ length: 31 }, (_, i): Point => {
    const [x, y] = ground(i / 30);
    return [x, y - scene.dice.between(4, 10)];
  });
  polygon(scene, colour, [...outline, ground(1.02), [edge, SIDE]]);
  return ground;
}
