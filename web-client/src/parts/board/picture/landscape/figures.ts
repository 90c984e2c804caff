import { disc, mix, type Point, placed, type Scene, shape } from "./scene";

const CREAM = "#fff6e3";
export const LAMP = "#ffd66b";
export const BRIGHTS = ["#ff6b4a", "#ffbe33", "#2fb593", "#4d86f0", "#e2477e"] as const;

/** Dims a colour to the scene's light. */
function lit({ palette }: Scene, colour: string): string {
  return mix(colour, palette.near, palette.night ? 0.3 : 0.06);
}

export function paintCabin(scene: Scene, foot: Point): void {
  const { palette } = scene;
  placed(scene, foot, 1.25, () => {
    for (const radius of [75, 52]) disc(scene, `${LAMP}14`, [0, -20], radius);
    for (const puff of [0, 1, 2, 3]) {
      disc(scene, `${palette.cloud}55`, [23 + puff ** 2 * 3, -82 - puff * 14], 4 + puff * 2.5);
    }
    shape(scene, lit(scene, "#b8412f"), "M-34 0V-36L0-64L34-36V0Z");
    shape(scene, palette.near, "M-45-31L0-71L18-55V-74H28V-46L45-31L39-27L0-60L-39-27Z");
    shape(scene, LAMP, "M-24-28h8v8h-8zm10 0h8v8h-8zm-10 10h8v8h-8zm10 0h8v8h-8zM7-28h15V0H7z");
    disc(scene, LAMP, [0, -43], 4.5);
  });
}

export function paintLighthouse(scene: Scene, foot: Point): void {
  const { palette } = scene;
  placed(scene, foot, 1.2, () => {
    for (const radius of [64, 40, 24]) disc(scene, `${LAMP}26`, [0, -133], radius);
    shape(scene, lit(scene, CREAM), "M-22 0L-13-120H13L22 0Z");
    shape(
      scene,
      lit(scene, "#e04a33"),
      "M-20.2-24L-18.4-48H18.4L20.2-24ZM-16.6-72L-14.8-96H14.8L16.6-72Z",
    );
    shape(scene, `${palette.near}38`, "M7 0L4-120H13L22 0Z");
    shape(scene, LAMP, "M-10-143H10V-122H-10Z");
    shape(scene, palette.near, "M-15-142L0-158L15-142ZM-19-124H19V-118H-19ZM-3-66h6v11h-6z");
  });
}

export function paintTent(scene: Scene, foot: Point): void {
  const canvas = lit(scene, scene.rng.pick(BRIGHTS));
  placed(scene, foot, 1.25, () => {
    for (const radius of [80, 54]) disc(scene, `${LAMP}14`, [0, -16], radius);
    shape(scene, mix(canvas, scene.palette.near, 0.3), "M-14-56L30-50L62 4H-14Z");
    shape(scene, canvas, "M-14-56Q-28-22-54 4H26Q0-22-14-56Z");
    shape(scene, LAMP, "M-14-40Q-18-14-30 4H2Q-10-14-14-40Z");
  });
}

export function paintBoat(scene: Scene, place: Point): void {
  const { pen, rng, palette } = scene;
  const jib = lit(scene, rng.pick(BRIGHTS));
  const paint = () => {
    shape(scene, lit(scene, CREAM), "M2-100Q34-58 42-16H2Z");
    shape(scene, jib, "M-3-88Q-30-52-38-16H-3Z");
    shape(scene, palette.near, "M-1.5-104h3V-10H48L36 0H-32L-44-10H-1.5Z");
  };
  placed(scene, place, rng.between(0.85, 1.1), () => {
    paint();
    pen.scale(1, -0.55);
    pen.globalAlpha = 0.25;
    paint();
  });
}

export function paintBalloon(scene: Scene, place: Point, scale: number): void {
  const { rng, palette } = scene;
  const colour = lit(scene, rng.pick(BRIGHTS));
  const gore = (w: number) =>
    `M${-w / 5} 56C${-w / 2} 36 ${-w} 20 ${-w}-6C${-w}-68 ${w}-68 ${w}-6C${w} 20 ${w / 2} 36 ${w / 5} 56Z`;
  placed(scene, place, scale, () => {
    for (const [i, width] of [48, 38, 24, 8].entries()) {
      shape(scene, i % 2 ? lit(scene, CREAM) : colour, gore(width));
    }
    shape(
      scene,
      `${palette.near}24`,
      "M0-52.5C24-52.5 48-37 48-6C48 20 24 36 9.6 56H0C30 20 42-30 0-52.5",
    );
    shape(scene, LAMP, "M0 55Q7 64 0 66Q-7 64 0 55");
    shape(scene, palette.near, "M-10 54H10L7 70H9L7 82H-7L-9 70H-7ZM-8 58L-5.6 70H5.6L8 58Z");
  });
}

export function paintFlock(scene: Scene, [x, y]: Point): void {
  const { rng, palette } = scene;
  for (let i = 0; i < 6; i++) {
    const place: Point = [
      x + i * 27 + rng.between(-6, 6),
      y + Math.abs(i - 2) * 17 + rng.between(-8, 8),
    ];
    const lift = rng.between(-9, -2);
    const wings = `M-14 ${lift}Q-5-9 0-1Q5-9 14 ${lift}Q5-5 0 3Q-5-5-14 ${lift}`;
    placed(scene, place, rng.between(0.7, 1.1), () => shape(scene, `${palette.near}cc`, wings));
  }
}
