import type { PropsWithChildren, ReactNode } from 'react';
import type { Seat } from '../../../../engine/types.ts';
import { plural } from '../../../../engine/words.ts';
import { type Atlas, atlasOf } from '../../public/atlas.ts';
import { ISLANDS } from '../../public/tables.ts';
import type { Conditions, Content, Party, TileId } from '../../public/types.ts';
import { Engraving } from './engraving.tsx';
import { extentOf, type Land, spotOf } from './geometry.ts';
import { outlineOf } from './landmass.tsx';
import { patch, remaining, Track } from './marks.tsx';
import { FRAME } from './sea.tsx';

const UNTOUCHED: Conditions = { round: 1, closures: [], shelter: null, drift: null };

/** The land as it lies when a game begins, all in view. */
export function WholeChart({ atlas, label, children }: PropsWithChildren<{ atlas: Atlas; label: string }>): ReactNode {
  const { width, height } = extentOf(atlas.map);
  return (
    <svg className="inc-chart inc-whole-chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <Engraving atlas={atlas} conditions={UNTOUCHED} />
      {children}
    </svg>
  );
}

interface ChartProps {
  seat: Seat;
  party: Party;
  trail: readonly TileId[];
}

/** A party's own chart: blank but for what it has mapped, and the way that it went. */
export function OwnChart({ content, ...chart }: ChartProps & { content: Content }): ReactNode {
  const atlas = atlasOf(content);
  return (
    <WholeChart atlas={atlas} label={`A chart with ${plural(chart.party.mapped.length, 'tile')} mapped`}>
      <Vellum {...chart} atlas={atlas} conditions={UNTOUCHED} />
      {[undefined, ...ISLANDS].map((island) => (
        <path key={island ?? 'mainland'} className="inc-rumoured" d={outlineOf(atlas, island).shore} />
      ))}
    </WholeChart>
  );
}

/** A sheet over the chart, with a window on each tile that a party has mapped. */
export function Vellum({ seat, party, trail, atlas, conditions }: ChartProps & Land): ReactNode {
  const { width, height } = extentOf(atlas.map);
  const tilesOf = (ids: readonly TileId[]): Atlas['tiles'] =>
    remaining(
      ids.map((id) => atlas.tile(id)),
      conditions,
    );
  const mapped = tilesOf(party.mapped);
  const windows = patch(mapped, conditions);
  return (
    <g className={`inc-vellum inc-seat-${seat}`}>
      <path className="inc-blank" d={`M${FRAME} ${FRAME}H${width - FRAME}V${height - FRAME}H${FRAME}Z${windows}`} />
      <path className="inc-windows" d={windows} />
      <Track kind="trail" tiles={tilesOf(trail)} conditions={conditions} />
      {mapped.map((tile) => {
        const { x, y } = spotOf(tile, conditions);
        return (
          <text key={tile.id} x={x - 18} y={y - 11}>
            {tile.points}
          </text>
        );
      })}
    </g>
  );
}
