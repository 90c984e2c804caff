import { paintCanyon } from "./canyon";
import { paintCity } from "./city";
import {
  paintBalloon,
  paintBoat,
  paintCabin,
  paintFlock,
  paintLighthouse,
  paintTent,
} from "./figures";
import { type Building, paintNearShore } from "./land";
import { paintMountains } from "./mountains";
import { PALETTES } from "./palettes";
import { SeededRandom } from "./random";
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

  const rng = new SeededRandom(seed);
  const sunX = SIDE / 2 + rng.pick([-1, 1]) * rng.between(130, 240);
  const scene: Scene = {
    pen,
    rng,
    palette: rng.pick(PALETTES),
    horizon: rng.between(640, 690),
    sun: [sunX, rng.between(250, 400)],
  };

  const [paintFarShore, tree, building] = rng.pick(PLACES);

  paintSky(scene);
  paintFarShore(scene);
  paintLake(scene);
  paintBoat(scene, [rng.between(430, 570), scene.horizon + rng.between(120, 190)]);
  paintNearShore(scene, tree, building);
  paintFliers(scene);
  return canvas.transferToImageBitmap();
}

function paintFliers(scene: Scene): void {
  const { rng, palette, sun } = scene;
  const away = sun[0] < SIDE / 2 ? 1 : -1;
  const across = (distance: number) => SIDE / 2 + away * distance;
  if (!palette.night) paintFlock(scene, [sun[0] - 70 + away * 60, sun[1] - rng.between(20, 110)]);
  if (palette.night === "aurora") return;
  paintBalloon(scene, [across(rng.between(330, 400)), rng.between(120, 240)], rng.between(1, 1.4));
  if (rng.chance(0.7)) {
    paintBalloon(scene, [across(-rng.between(340, 430)), rng.between(90, 190)], 0.65);
  }
  if (rng.chance(0.7))
    paintBalloon(scene, [across(rng.between(-20, 40)), rng.between(300, 380)], 0.4);
}
