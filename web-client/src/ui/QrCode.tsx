import { encode } from "uqr";

const QUIET_ZONE = 4;

/** A link to scan, and its text. Dark on light in either theme, since not every scanner reads the reverse. */
export function QrCode({ link, label }: { link: string; label: string }) {
  const { data, size } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <>
      <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
        <rect width={size} height={size} fill="#fff" />
        <path d={squares.join("")} fill="#1d1b22" shape-rendering="crispEdges" />
      </svg>
      <p class="qr-link" dir="ltr">
        {link}
      </p>
    </>
  );
}
