import { paintHills } from "./land";
import { acrossFromSun, fade, mix, type Point, polygon, type Scene, SIDE } from "./scene";

const SANDSTONE = "#d9603b";

/** Flat-topped towers of banded rock, above dunes. */
export function paintCanyon(scene: Scene): void {
  const { rng, horizon, palette } = scene;
  const desert = {
    ...scene,
    palette: { ...palette, far: mix(palette.far, SANDSTONE, palette.night ? 0.25 : 0.7) },
  };
  for (let x = rng.between(0, 120); x < SIDE + 100; x += rng.between(200, 300)) {
    paintButte(desert, x, rng.between(30, 100), rng.between(130, 200), 0.42);
  }
  const tallest = acrossFromSun(scene);
  const outward = Math.sign(tallest - SIDE / 2);
  paintButte(desert, tallest + outward * 240, rng.between(40, 80), rng.between(230, 290), 0.16);
  paintButte(desert, tallest - outward * 135, 14, rng.between(250, 300), 0.06);
  paintButte(desert, tallest, rng.between(70, 100), rng.between(310, 360), 0);
  paintHills(desert, horizon - 48, 26, 0.16, 0);
  paintHills(desert, horizon - 16, 12, 0.42, 0);
}

function paintButte(scene: Scene, x: number, reach: number, height: number, haze: number): void {
  const { pen, rng, palette, horizon, sun } = scene;
  const top = horizon - height;
  // Two cliffs with a ledge between them, then a slope of fallen rock.
  const flank = (side: number): Point[] => {
    const [ledge, foot] = [height * rng.between(0.06, 0.2), height * rng.between(0.44, 0.52)];
    const width = reach + rng.between(10, 22);
    return [
      [x + side * (reach - 6), top + rng.between(0, 5)],
      [x + side * reach, top + ledge],
      [x + side * (width - 4), top + ledge + 5],
      [x + side * (width + 4), top + foot],
      [x + side * (width + height * 0.25), top + height * 0.72],
      [x + side * (width + height * 0.8), horizon],
    ];
  };
  const rock = mix(palette.far, palette.sky[2], haze);
  const paint = fade(scene, top, horizon, [rock, rock, mix(rock, palette.sky[2], 0.45)]);

  pen.save();
  polygon(scene, paint, flank(-1).reverse().concat(flank(1)));
  pen.clip();
  for (let y = top + 12; y < horizon; y += rng.between(14, 36)) {
    pen.fillStyle = rng.pick([`${palette.light}22`, `${palette.near}16`]);
    pen.fillRect(0, y, SIDE, rng.between(3, 12));
  }
  const away = Math.sign(x - sun[0]) || 1;
  polygon(scene, palette.near + (haze > 0.3 ? "1c" : "40"), [
    [x + away * reach * 0.35, top],
    [x + away * reach * 0.2, top + height * 0.5],
    [x + away * (reach + height * 0.2), horizon],
    [x + away * SIDE, horizon],
    [x + away * SIDE, top],
  ]);
  pen.restore();
}
