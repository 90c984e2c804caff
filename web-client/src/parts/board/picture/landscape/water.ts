import { fade, mix, type Scene, SIDE } from "./scene";

const RIPPLE = 4;
/** Water seen from the shore shortens what it mirrors. */
const STRETCH = 1.35;

/** Mirrors all that is drawn so far into a lake, in strips that waver more as they come closer. */
export function paintLake(scene: Scene): void {
  const { pen, rng, palette, horizon } = scene;
  const above = snapshot(pen.canvas);
  const pixels = above.width / SIDE;
  for (let depth = 0; horizon + depth < SIDE; depth += RIPPLE) {
    const source = Math.max(0, horizon - (depth + RIPPLE) * STRETCH) * pixels;
    const waver = Math.sin(depth * 0.55) * rng.between(0.3, 1) * (1.5 + depth * 0.035);
    const [left, top] = [waver - 16, horizon + depth - 0.5];
    pen.drawImage(above, 0, source, above.width, RIPPLE * pixels, left, top, SIDE + 32, RIPPLE + 1);
  }
  const deep = mix(palette.sky[0], palette.near, 0.3);
  pen.fillStyle = fade(scene, horizon, SIDE, [`${palette.sky[2]}50`, `${deep}30`, `${deep}88`]);
  pen.fillRect(0, horizon - 0.5, SIDE, SIDE);
  paintGlints(scene);
}

function paintGlints({ pen, rng, palette, horizon, sun }: Scene): void {
  for (let i = 0; i < 80; i++) {
    const depth = rng.between(0, 1) ** 1.3;
    const underSun = i % 2 === 0;
    const x = underSun ? sun[0] + rng.between(-1, 1) * (25 + depth * 70) : rng.between(0, SIDE);
    const length = rng.between(14, 50) * (1 + depth);
    pen.fillStyle = palette.light + (underSun ? "8c" : "26");
    pen.beginPath();
    pen.roundRect(x - length / 2, horizon + depth * (SIDE - horizon), length, 1.5 + depth * 2.5, 2);
    pen.fill();
  }
}

/** Drawing a canvas onto itself would copy all of it for every strip. */
function snapshot(canvas: OffscreenCanvas): OffscreenCanvas {
  const copy = new OffscreenCanvas(canvas.width, canvas.height);
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return copy;
}
