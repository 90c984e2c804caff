import { paintCanyon } from "./canyon";
import { paintCity } from "./city";
import { Dice } from "./dice";
import {
  paintBalloon,
  paintBoat,
  paintCabin,
  paintFlock,
  paintLighthouse,
  paintTent,
} from "./figures";
import { type Building, paintNearShore } from "./land";
import { MOODS } from "./moods";
import { paintMountains } from "./mountains";
import { type Scene, SIDE } from "./scene";
import { paintSky } from "./sky";
import { paintCactus, paintPalm, paintPine, type Tree } from "./trees";
import { paintLake } from "./water";

const PIXELS = 1500;

type Place = readonly [farShore: (scene: Scene) => void, tree: Tree, building: Building];

const PLACES: readonly [Place, ...Place[]] = [
  [paintMountains, paintPine, paintCabin],
  [paintMountains, paintPalm, paintLighthouse],
  [paintCanyon, paintCactus, paintTent],
  [paintCity, paintPalm, paintLighthouse],
  [paintCity, paintPine, paintTent],
];

/** A waterside view that follows from `seed` alone, so everyone in a room uncovers the same one. */
export function paintLandscape(seed: string): ImageBitmap {
  const canvas = new OffscreenCanvas(PIXELS, PIXELS);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("No canvas to paint on.");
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

  const [paintFarShore, tree, building] = dice.pick(PLACES);

  paintSky(scene);
  paintFarShore(scene);
  paintLake(scene);
  paintBoat(scene, [dice.between(430, 570), scene.horizon + dice.between(120, 190)]);
  paintNearShore(scene, tree, building);
  paintFliers(scene);
  return canvas.transferToImageBitmap();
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
