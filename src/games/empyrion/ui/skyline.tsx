import type { ReactNode } from 'react';

const FAR =
  'M0 100V62h14V48h16v22h10V36h6V24h3v12h11v30h16V52h20v16h12V40h18v24h68V44h16v22h14V30h9V18h3v12h8v40h14V50h22v14h12V42h16v18h12v40z';
const NEAR =
  'M0 100V80h22V66h20v18h18V72h26v14h22V62h16v14h14V44l10-8V20l10-7 2-13 2 13 10 7v16l10 8v32h16V66h20v20h20V74h24v10h16V64h22v18h20v18';
const WINDOWS =
  'M154 28h12M154 36h12M146 52h28M146 60h28M146 68h28M27 73h10M66 79h14M112 69h8M203 73h10M243 81h14M283 71h12';

/** The city, 320 by 100, for use inside an SVG. */
export function Skyline(): ReactNode {
  return (
    <g strokeLinejoin="round">
      <path d={FAR} fill="#150a2b" stroke="#7a3cff" strokeWidth="0.6" />
      <path d={NEAR} fill="#04040a" stroke="#2ef2e2" strokeWidth="0.8" />
      <path d={WINDOWS} stroke="#ff4fd8" strokeWidth="1.2" strokeDasharray="2 1.4" />
    </g>
  );
}
