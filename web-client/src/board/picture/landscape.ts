import { Dice } from "./dice";
import { paintBalloon, paintBoat, paintFlock } from "./figures";
import { paintFarShore, paintNearShore } from "./land";
import { MOODS } from "./moods";
import { type Scene, SIDE } from "./scene";
import { paintSky } from "./sky";
import { paintLake } from "./water";

const PIXELS = 1500;

/** A mountain lake that follows from `seed` alone, so everyone in a room uncovers the same one. */
export function paintLandscape(seed: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.scale(PIXELS / SIDE, PIXELS / SIDE);

  const dice = new Dice(seed);
  const sunX = SIDE / 2 + dice.pick([-1, 1]) * dice.between(130, 240);
  const scene: Scene = {
    pen,
    dice,
    mood: dice.pick(MOODS),
    horizon: dice.between(640, 690),
    sun: [sunX, dice.between(250, 400)],
  };

  paintSky(scene);
  paintFarShore(scene);
  paintLake(scene);
  paintBoat(scene, [dice.between(430, 570), scene.horizon + dice.between(120, 190)]);
  paintNearShore(scene);
  paintFliers(scene);
  return canvas;
}

function paintFliers(scene: Scene): void {
  const { dice, mood, sun } = scene;
  const away = sun[0] < SIDE / 2 ? 1 : -1;
  const across = (distance: number) => SIDE / 2 + away * distance;
  if (!mood.night) paintFlock(scene, [sun[0] - 70 + away * 60, sun[1] - dice.between(20, 110)]);
  if (mood.night === "aurora") return;
  paintBalloon(
    scene,
    [across(dice.between(330, 400)), dice.between(120, 240)],
    dice.between(1, 1.4),
  );
  if (dice.chance(0.7)) {
    paintBalloon(scene, [across(-dice.between(340, 430)), dice.between(90, 190)], 0.65);
  }
  if (dice.chance(0.7))
    paintBalloon(scene, [across(dice.between(-20, 40)), dice.between(300, 380)], 0.4);
}
