import type { ReactNode } from 'react';
import type { Atlas, Tile } from '../../public/atlas.ts';
import type { World } from '../../public/types.ts';
import { type Fortunes, tagsOf } from '../fortunes.ts';
import { spotOf, translate } from './geometry.ts';
import { patch, Track } from './marks.tsx';

const LETTER_WIDTH = 8.4;

interface AftermathProps {
  fortunes: Fortunes;
  atlas: Atlas;
  world: World;
}

/** The way that the viewer's party came, and the ground where whatever hurt it was deadly. */
export function Aftermath({ fortunes: { seat, walk, harms }, atlas, world }: AftermathProps): ReactNode {
  const struck = new Set(harms.flatMap(({ cause }) => (cause === 'drift' ? [] : [...atlas.hazard(cause).kills])));
  return (
    <g className={`inc-aftermath inc-seat-${seat}`}>
      <path className="inc-scar" d={patch(struck, world, -3)} />
      <Track kind="trail" tiles={walk.map((id) => atlas.tile(id))} world={world} />
    </g>
  );
}

/** A label over the party, or over where it was lost. */
export function Mishaps({ fortunes, tile, world }: { fortunes: Fortunes; tile: Tile; world: World }): ReactNode {
  const words = tagsOf(fortunes).join(' · ');
  if (!words) return null;
  const width = 16 + words.length * LETTER_WIDTH;
  return (
    <g className="inc-mishaps" transform={translate(spotOf(tile, world))}>
      <path d={`M0-19l-7-8H${-width / 2}v-24h${width}v24H7Z`} />
      <text y={-33.5}>{words}</text>
    </g>
  );
}
