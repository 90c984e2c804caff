import type { ReadonlySignal } from "@preact/signals";
import { isolate } from "../../ui/i18n";
import { useArea } from "../../ui/useArea";
import { type Axis, type Point, ticks } from "./scale";
import "./chart.css";

export interface Line {
  readonly name: string;
  readonly colour: string;
  readonly points: readonly Point[];
  readonly look?: "strong" | "faint" | "dots" | undefined;
}

interface Props {
  title: string;
  /** What the chart shows, for someone who cannot see it. */
  summary: string;
  /** Earlier lines are drawn over later ones. */
  lines: readonly Line[];
  x: Axis;
  y: Axis;
  /** An upright line at this x. */
  cursor?: ReadonlySignal<number> | undefined;
  onPick?: ((x: number) => void) | undefined;
}

const HEIGHT = 190;
const MARGIN = { top: 10, right: 16, bottom: 24, left: 44 };
const LEGEND_ENTRIES = 8;
const TICK_SPACING = 64;

export function LineChart({ title, summary, lines, x, y, cursor, onPick }: Props) {
  const [frame, { width }] = useArea();
  const points = lines.flatMap((line) => line.points);
  const most = (axis: 0 | 1) => points.reduce((max, point) => Math.max(max, point[axis]), 1);
  const [maxX, maxY] = [most(0), most(1)];
  const plotWidth = Math.max(TICK_SPACING, width - MARGIN.left - MARGIN.right);
  const floor = HEIGHT - MARGIN.bottom;
  const toX = (value: number) => MARGIN.left + (Math.min(value, maxX) / maxX) * plotWidth;
  const toY = (value: number) => floor - (value / maxY) * (floor - MARGIN.top);

  function path({ points, look }: Line): string {
    const places = points.map(([px, py]) => `${toX(px).toFixed(1)} ${toY(py).toFixed(1)}`);
    // With round caps, a stroke of no length is a dot.
    return places.map((place, i) => (look === "dots" || !i ? `M${place}h0` : `L${place}`)).join("");
  }

  function pick(event: PointerEvent) {
    if (event.buttons === 1) onPick?.(((event.offsetX - MARGIN.left) / plotWidth) * maxX);
  }

  return (
    <figure class="card chart">
      <figcaption>
        <strong>{title}</strong>
        {lines.slice(0, LEGEND_ENTRIES).map(({ name, colour }, index) => (
          <span key={index} class="chart-key">
            <i style={{ background: colour }} />
            <bdi class="truncate">{name}</bdi>
          </span>
        ))}
      </figcaption>
      <div
        ref={frame}
        dir="ltr"
        class={onPick && "chart-pickable"}
        onPointerDown={pick}
        onPointerMove={pick}
      >
        <svg role="img" aria-label={summary} height={HEIGHT}>
          {ticks(maxY, 4, y.strides).map((value) => (
            <g key={value} transform={`translate(${MARGIN.left} ${toY(value)})`}>
              <line x2={plotWidth} />
              <text x={-8} dy="0.32em" text-anchor="end">
                {isolate(y.label(value))}
              </text>
            </g>
          ))}
          {ticks(maxX, plotWidth / TICK_SPACING, x.strides).map((value) => (
            <text key={value} x={toX(value)} y={HEIGHT - 4} text-anchor="middle">
              {isolate(x.label(value))}
            </text>
          ))}
          {lines.toReversed().map((line, index) => (
            <path key={index} class={line.look} stroke={line.colour} d={path(line)} />
          ))}
        </svg>
        {cursor && <Cursor at={cursor} toX={toX} floor={floor} />}
      </div>
    </figure>
  );
}

/** A component and a layer of its own, so that the lines are not drawn again as it moves. */
function Cursor(props: { at: ReadonlySignal<number>; toX: (x: number) => number; floor: number }) {
  const style = { height: `${props.floor}px`, translate: `${props.toX(props.at.value)}px` };
  return <i class="chart-cursor" style={style} />;
}
