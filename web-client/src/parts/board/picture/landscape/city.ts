import { BRIGHTS, LAMP } from "./figures";
import { acrossFromSun, disc, fade, mix, polygon, type Scene, SIDE } from "./scene";

/** Three ranks of towers that rise towards the centre of town, and a great wheel on the quay. */
export function paintCity(scene: Scene): void {
  const { pen, rng, palette, horizon } = scene;
  const centre = acrossFromSun(scene);
  for (const [rank, tallest] of [330, 250, 120].entries()) {
    const colour = mix(
      mix(palette.far, palette.sky[2], rank === 0 ? 0.25 : 0),
      palette.near,
      rank * 0.3,
    );
    for (let x = -rng.between(0, 30); x < SIDE; ) {
      const width = rng.between(38, 70);
      const downtown = 0.3 + 0.7 * Math.exp(-(((x - centre) / 230) ** 2));
      paintTower(scene, x, width, 24 + tallest * downtown * rng.between(0.55, 1.1), colour, rank);
      x += width + rng.between(-4, 12);
    }
  }
  paintWheel(scene, SIDE - centre);
  pen.fillStyle = mix(palette.far, palette.near, 0.75);
  pen.fillRect(0, horizon - 9, SIDE, 9);
}

function paintTower(
  scene: Scene,
  x: number,
  width: number,
  height: number,
  colour: string,
  rank: number,
) {
  const { pen, rng, palette, horizon } = scene;
  const top = horizon - height;
  const paint = fade(scene, top, horizon, [colour, mix(colour, palette.sky[2], 0.3 - rank * 0.12)]);
  const [left, right] = [rng.pick([0, 0, 22]), rng.pick([0, 0, 0, 22])];
  polygon(scene, paint, [
    [x, horizon],
    [x, top - left],
    [x + width, top - right],
    [x + width, horizon],
  ]);
  if (left === right && height > 170) {
    pen.fillRect(x + width * 0.22, top - left - 20, width * 0.56, 21);
    pen.fillRect(x + width / 2 - 1.5, top - left - 62, 3, 43);
  }
  const glow = palette.night ? LAMP : palette.light;
  const columns = Math.floor(width / 12) - 1;
  for (let y = top + 12; y < horizon - 16; y += 15) {
    for (let column = 0; column < columns; column++) {
      pen.fillStyle = glow + (rng.chance(0.4) ? (["55", "aa", "ee"][rank] ?? "") : "18");
      pen.fillRect(x + width / 2 + (column - columns / 2) * 12 + 3, y, 6, 7);
    }
  }
}

function paintWheel(scene: Scene, x: number): void {
  const { pen, palette, horizon } = scene;
  const [y, radius, cars] = [horizon - 112, 88, 15];
  const frame = new Path2D(`M${x - 36} ${horizon}L${x} ${y}L${x + 36} ${horizon}`);
  frame.moveTo(x + radius, y);
  frame.arc(x, y, radius, 0, 2 * Math.PI);
  const places = Array.from({ length: cars }, (_, car) => {
    const angle = (2 * Math.PI * car) / cars;
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius] as const;
  });
  pen.strokeStyle = palette.night ? palette.light : mix(palette.far, palette.near, 0.7);
  pen.lineWidth = 3.5;
  pen.stroke(frame);
  pen.lineWidth = 1.2;
  pen.stroke(new Path2D(places.map((place) => `M${x} ${y}L${place}`).join("")));
  for (const [car, place] of places.entries()) {
    disc(scene, BRIGHTS[car % BRIGHTS.length] ?? LAMP, place, 7.5);
  }
}
