import army from 'glyph:battle-tank';
import cruiser from 'glyph:battleship';
import carrier from 'glyph:carrier';
import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { Glyph } from '../../../../../client/kit/glyph.tsx';
import { find } from '../../../public/lookup.ts';
import { ROGUE, type UnitKind } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { teamStyle } from '../../../ui/parts/team.tsx';

const SILHOUETTES: Record<UnitKind, string> = { army, cruiser, carrier };
const ROGUE_COLOURS = { '--team': '#2a0710', '--on-team': '#ff6b81', '--edge': '#ff6b81' } as CSSProperties;

export interface CounterProps {
  owner: string;
  kind: UnitKind;
  /** Null when this viewer has never seen it. */
  power: number | null;
  /** The armies that it ferries. */
  cargo?: number;
  faded?: boolean;
}

/** A unit's counter, 30 pixels square about the origin of the SVG that it is drawn in. */
export function CounterFace({ owner, kind, power, cargo = 0, faded }: CounterProps): ReactNode {
  const { reference } = useFacts();
  const code = find(reference.nations, owner)?.code ?? owner.slice(0, 3).toUpperCase();
  return (
    <g
      className={classes('cu-counter', faded && 'is-faded')}
      style={owner === ROGUE ? ROGUE_COLOURS : teamStyle(reference, owner)}
    >
      <rect x={-15} y={-15} width={30} height={30} rx={kind === 'army' ? 3 : 9} />
      <Glyph of={SILHOUETTES[kind]} x={-11} y={-16} width={22} height={22} />
      <text y={12.5}>{code}</text>
      {Boolean(power) && (
        <g className="cu-pip" transform="translate(13 -13)">
          <circle r={6.5} />
          <text y={3.5}>{power}</text>
        </g>
      )}
      {cargo > 0 && (
        <g className="cu-pip is-cargo" transform="translate(-13 -13)">
          <rect x={-7} y={-5.5} width={14} height={11} rx={2} />
          <text y={3.5}>+{cargo}</text>
        </g>
      )}
    </g>
  );
}

/** The same, in a line of text. */
export function Counter(props: CounterProps): ReactNode {
  return (
    <svg className="cu-counter-box" viewBox="-20 -20 40 38" aria-hidden="true">
      <CounterFace {...props} />
    </svg>
  );
}
