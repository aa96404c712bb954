import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** One stroke for each run of dark modules keeps the page small. Always dark on white, for cameras. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 4 });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}`),
  );
  return (
    <svg
      className="qr"
      viewBox={`0 -0.5 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      {/* A background would be darkened by a forced dark mode. */}
      <rect y={-0.5} width={size} height={size} fill="#fff" />
      <path d={strokes.join('')} stroke="#000" />
    </svg>
  );
}
