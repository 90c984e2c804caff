import { paintHills } from "./land";
import { acrossFromSun, fade, mix, type Point, polygon, type Scene, SIDE } from "./scene";

const SANDSTONE = "#d9603b";

/** Flat-topped towers of banded rock, above dunes. */
export function paintCanyon(scene: Scene): void {
  const { dice, horizon, mood } = scene;
  const desert = {
    ...scene,
    mood: { ...mood, far: mix(mood.far, SANDSTONE, mood.night ? 0.25 : 0.7) },
  };
  for (let x = dice.between(0, 120); x < SIDE + 100; x += dice.between(200, 300)) {
    paintButte(desert, x, dice.between(30, 100), dice.between(130, 200), 0.42);
  }
  const tallest = acrossFromSun(scene);
  const outward = Math.sign(tallest - SIDE / 2);
  paintButte(desert, tallest + outward * 240, dice.between(40, 80), dice.between(230, 290), 0.16);
  paintButte(desert, tallest - outward * 135, 14, dice.between(250, 300), 0.06);
  paintButte(desert, tallest, dice.between(70, 100), dice.between(310, 360), 0);
  paintHills(desert, horizon - 48, 26, 0.16, 0);
  paintHills(desert, horizon - 16, 12, 0.42, 0);
}

function paintButte(scene: Scene, x: number, reach: number, height: number, haze: number): void {
  const { pen, dice, mood, horizon, sun } = scene;
  const top = horizon - height;
  // Two cliffs with a ledge between them, then a slope of fallen rock.
  const flank = (side: number): Point[] => {
    const [ledge, foot] = [height * dice.between(0.06, 0.2), height * dice.between(0.44, 0.52)];
    const width = reach + dice.between(10, 22);
    return [
      [x + side * (reach - 6), top + dice.between(0, 5)],
      [x + side * reach, top + ledge],
      [x + side * (width - 4), top + ledge + 5],
      [x + side * (width + 4), top + foot],
      [x + side * (width + height * 0.25), top + height * 0.72],
      [x + side * (width + height * 0.8), horizon],
    ];
  };
  const rock = mix(mood.far, mood.sky[2], haze);
  const paint = fade(scene, top, horizon, [rock, rock, mix(rock, mood.sky[2], 0.45)]);

  pen.save();
  polygon(scene, paint, flank(-1).reverse().concat(flank(1)));
  pen.clip();
  for (let y = top + 12; y < horizon; y += dice.between(14, 36)) {
    pen.fillStyle = dice.pick([`${mood.light}22`, `${mood.near}16`]);
    pen.fillRect(0, y, SIDE, dice.between(3, 12));
  }
  const away = Math.sign(x - sun[0]) || 1;
  polygon(scene, mood.near + (haze > 0.3 ? "1c" : "40"), [
    [x + away * reach * 0.35, top],
    [x + away * reach * 0.2, top + height * 0.5],
    [x + away * (reach + height * 0.2), horizon],
    [x + away * SIDE, horizon],
    [x + away * SIDE, top],
  ]);
  pen.restore();
}
