import { disc, fade, mix, placed, type Scene, SIDE, shape } from "./scene";

export function paintSky(scene: Scene): void {
  const { pen, palette, horizon, rng } = scene;
  pen.fillStyle = fade(scene, 0, horizon - 90, palette.sky);
  pen.fillRect(0, 0, SIDE, SIDE);
  if (palette.night) paintStars(scene);
  if (palette.night === "aurora") paintAurora(scene);
  paintSun(scene);
  const clouds = palette.night ? 2 : 5;
  for (let i = 0; i < clouds; i++) {
    const x = ((i + rng.between(0.1, 0.9)) * SIDE) / clouds;
    paintCloud(scene, x, rng.between(palette.night ? 280 : 90, 390));
  }
}

function paintSun(scene: Scene): void {
  const { palette, sun, rng } = scene;
  const radius = palette.night ? rng.between(44, 60) : rng.between(62, 92);
  for (const ring of [5.6, 4, 2.8, 1.95, 1.4]) {
    disc(scene, palette.light + (palette.night ? "09" : "15"), sun, radius * ring);
  }
  disc(scene, palette.light, sun, radius);
  if (!palette.night) return;
  placed(scene, sun, radius / 10, () => {
    const crater = mix(palette.light, palette.far, 0.16);
    disc(scene, crater, [-3.5, -3], 2.4);
    disc(scene, crater, [3.5, 2.5], 1.8);
    disc(scene, crater, [-1.5, 5], 1.2);
  });
}

function paintStars(scene: Scene): void {
  const { rng, horizon, palette } = scene;
  for (let i = 0; i < 220; i++) {
    const place = [rng.between(0, SIDE), rng.between(0, 1) ** 1.5 * horizon] as const;
    if (i % 22 === 0) {
      const sparkle = "M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9";
      placed(scene, place, rng.between(0.7, 1.4), () => shape(scene, palette.light, sparkle));
    } else {
      disc(scene, palette.light + rng.pick(["66", "aa", "ee"]), place, rng.between(0.7, 2));
    }
  }
}

function paintAurora(scene: Scene): void {
  const { pen, rng } = scene;
  for (const colour of ["#b07cff", "#5dffb4"]) {
    const [base, phase, sway] = [rng.between(220, 330), rng.between(0, 7), rng.between(40, 80)];
    const curtain = fade(scene, -1, 0.08, [
      `${colour}00`,
      `${colour}10`,
      `${colour}38`,
      `${colour}00`,
    ]);
    for (let x = -10; x < SIDE; x += 5) {
      const y = base + Math.sin(x / 170 + phase) * sway + Math.sin(x / 53 + phase) * 14;
      pen.save();
      pen.transform(1, 0, 0, rng.between(190, 270), x, y);
      pen.fillStyle = curtain;
      pen.fillRect(0, -1, 15, 1.08);
      pen.restore();
    }
  }
}

/** Round puffs on a flat base, lit from above. */
function paintCloud(scene: Scene, x: number, y: number): void {
  const { pen, rng, palette } = scene;
  placed(scene, [x, y], rng.between(0.55, 1.15), () => {
    pen.beginPath();
    pen.rect(-200, -120, 400, 120);
    pen.clip();
    pen.beginPath();
    pen.roundRect(-rng.between(130, 170), -14, rng.between(270, 330), 14, 7);
    for (let at = -92; at <= 92; at += 46) {
      const radius = rng.between(38, 56) - Math.abs(at) * 0.24;
      pen.moveTo(at + radius, -radius * 0.4);
      pen.arc(at, -radius * 0.4, radius, 0, 2 * Math.PI);
    }
    pen.globalAlpha = 0.88;
    pen.fillStyle = fade(scene, -60, 6, [palette.cloud, mix(palette.cloud, palette.sky[1], 0.55)]);
    pen.fill();
  });
}
