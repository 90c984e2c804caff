import { paintHills } from "./land";
import { acrossFromSun, fade, mix, type Point, polygon, type Scene, SIDE } from "./scene";

/** Snowy peaks, then wooded hills, each layer paler with mist at its foot. */
export function paintMountains(scene: Scene): void {
  const { rng, horizon } = scene;
  const highest = acrossFromSun(scene);
  for (const offset of [-620, 620, -410, 400, -210, 220]) {
    paintPeak(scene, highest + offset + rng.between(-50, 50), rng.between(170, 250), 0);
  }
  paintPeak(scene, highest, rng.between(320, 400), 0.14);
  paintHills(scene, horizon - 78, 42, 0.3, 0);
  paintHills(scene, horizon - 42, 26, 0.5, 20);
  paintHills(scene, horizon - 14, 11, 0.7, 34);
}

function paintPeak(scene: Scene, x: number, height: number, nearness: number): void {
  const { pen, rng, palette, horizon, sun } = scene;
  const top = horizon - height;
  const slope = (lean: number, roughness: number): Point[] =>
    Array.from({ length: 9 }, (_, i) => [
      x + (lean * height * i) / 8 + rng.between(-roughness, roughness) * Math.min(i, 2),
      top + (height * i) / 8,
    ]);
  const away = Math.sign(x - sun[0]) || 1;
  const lit = slope(-away * rng.between(1, 1.3), 8);
  const shaded = slope(away * rng.between(1, 1.3), 8);
  const spine = slope(away * 0.1, 11);
  const rock = mix(mix(palette.far, palette.sky[2], 0.16), palette.near, nearness);
  const mist = mix(rock, palette.sky[2], 0.65);

  pen.save();
  polygon(scene, fade(scene, top, horizon, [rock, rock, mist]), [...lit].reverse().concat(shaded));
  pen.clip();
  const snowline = Array.from({ length: 21 }, (_, i): Point => {
    const jag = (i % 2 ? 1 : -1) * rng.between(4, 24);
    return [x - 250 + i * 25, top + height * (0.25 + nearness * 0.7) + jag];
  });
  polygon(scene, mix(palette.light, palette.sky[1], 0.2), [
    [x - 250, top],
    ...snowline,
    [x + 250, top],
  ]);
  const shade = mix(palette.near, palette.sky[0], 0.6);
  polygon(scene, fade(scene, top, horizon, [`${shade}70`, `${shade}48`, `${shade}00`]), [
    ...spine,
    [x + away * SIDE, horizon],
    [x + away * SIDE, top],
  ]);
  pen.restore();
}
