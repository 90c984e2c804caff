import { encode } from "uqr";

const QUIET_ZONE = 4;

/** Dark on light in either theme, since not every scanner reads the reverse. */
export function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the room’s link">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#1d1b22" shape-rendering="crispEdges" />
    </svg>
  );
}
