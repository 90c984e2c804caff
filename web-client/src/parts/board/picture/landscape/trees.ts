import { type Point, placed, type Scene, shape } from "./scene";

export type Tree = (scene: Scene, foot: Point, height: number, colour: string) => void;

export function paintPine(scene: Scene, foot: Point, height: number, colour: string): void {
  const { rng } = scene;
  const tiers = Math.min(11, Math.round(3 + height / 40));
  let path = "M-1.5 4V-40H1.5V4Z";
  for (let tier = 1; tier <= tiers; tier++) {
    const hem = -100 + (tier * 90) / tiers;
    const tip = Math.max(-100, hem - 190 / tiers);
    const [left, right] = [-1, 1].map((side) => side * (2 + (tier / tiers) * rng.between(15, 21)));
    path += `M0 ${tip}Q2 ${hem - 7} ${right} ${hem}Q0 ${hem - 2} ${left} ${hem}Q-2 ${hem - 7} 0 ${tip}Z`;
  }
  placed(scene, foot, height / 100, () => shape(scene, colour, path));
}

export function paintPalm(scene: Scene, foot: Point, height: number, colour: string): void {
  const { pen, rng } = scene;
  const lean = (foot[0] < 500 ? 1 : -1) * rng.between(4, 26);
  placed(scene, foot, height / 100, () => {
    shape(scene, colour, `M-2.6 4Q-2-50 ${lean - 1}-88H${lean + 1}Q1.5-50 2.6 4Z`);
    for (let frond = 0; frond < 10; frond++) {
      placed(scene, [lean, -88], rng.between(0.8, 1.1), () => {
        pen.scale(frond % 2 ? 1 : -1, 1);
        pen.rotate(frond * 0.21 - 1 + rng.between(-0.1, 0.1));
        shape(scene, colour, "M0 0Q16-15 32 5L26 1 26 4 21-1 20 3 16-2 14 2 11-2 8 1Z");
      });
    }
  });
}

export function paintCactus(scene: Scene, foot: Point, height: number, colour: string): void {
  const { pen, rng } = scene;
  const arm = (side: number) => `M0 ${rng.between(-50, -26)}q${side * 19} 2 ${side * 19}-14v-14`;
  placed(scene, foot, height / 140, () => {
    Object.assign(pen, { strokeStyle: colour, lineCap: "round", lineWidth: 14 });
    pen.stroke(new Path2D("M0 4V-93"));
    pen.lineWidth = 10;
    pen.stroke(new Path2D(arm(-1) + arm(1)));
  });
}
