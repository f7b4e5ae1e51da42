import { create } from 'qrcode';
import type { ReactNode } from 'react';

const QUIET_ZONE = 3;

export default function Qr({ url }: { url: string }): ReactNode {
  const { size, data } = create(url).modules;
  const squares = [...data].map((dark, i) => (dark ? `M${i % size} ${Math.floor(i / size)}h1v1h-1z` : '')).join('');
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg
      className="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={squares} shapeRendering="crispEdges" />
    </svg>
  );
}
