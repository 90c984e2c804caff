import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../ui/i18n";
import type { Layout } from "./draw/layout";
import { coverCrop } from "./picture/crop";
import { pictureFor } from "./picture/picture";

interface Props {
  seed: string;
  layout: Layout | undefined;
}

/** The picture that a won board reveals, with "Clear!" over it. */
export function SolvedPicture({ seed, layout }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = pictureFor(seed);

  useLayoutEffect(() => {
    if (!picture || !canvas.current || !layout?.width || !layout.height) return;
    const { width, height } = layout;
    const context = Object.assign(canvas.current, { width, height }).getContext("2d");
    if (!context) return;
    const crop = coverCrop(picture, layout);
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, crop.x, crop.y, crop.width, crop.height, 0, 0, width, height);
  }, [picture, layout]);

  return (
    <>
      {picture && <canvas ref={canvas} class="board-picture" />}
      <div class="board-clear">
        <strong dir="auto">
          {t({ message: "Clear!", comment: "Shown on the board once it is solved. Very short." })}
        </strong>
      </div>
    </>
  );
}
