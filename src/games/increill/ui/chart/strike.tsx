import type { CSSProperties, ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import type { Hazard } from '../../public/atlas.ts';
import type { HazardId } from '../../public/tables.ts';
import { departedIsland } from '../../public/terrain.ts';
import type { Conditions, PlateMovement } from '../../public/types.ts';
import { driftOf, type Land, spotOf, TILE, translate } from './geometry.ts';
import { Breaker } from './glyphs.tsx';
import { faultPath } from './landmass.tsx';
import { patch, remaining } from './marks.tsx';

/** Where each coast's wave comes in from. */
const OFFSHORE: Partial<Record<HazardId, string>> = {
  north: '0 -50px',
  east: '50px 0',
  south: '0 50px',
  west: '-50px 0',
};
const LAVA_BOMBS = 12;

/** A disaster where it strikes: red where it kills, and amber where it injures. */
export function Strike({ movement, atlas, conditions }: Land & { movement: PlateMovement }): ReactNode {
  if (movement.kind === 'none') return null;
  const hazard = atlas.hazard(movement.hazard);
  if (hazard.island === departedIsland(conditions)) return null;
  const Effect = { earthquake: Quake, eruption: Eruption, tsunami: Wave }[hazard.kind];
  return (
    <g className={`inc-strike is-${hazard.kind}`}>
      <path className="inc-injures" d={patch(hazard.injures, conditions, -1)} />
      <path className="inc-kills" d={patch(hazard.kills, conditions, -1)} />
      <Effect hazard={hazard} conditions={conditions} />
    </g>
  );
}

interface EffectProps {
  hazard: Hazard;
  conditions: Conditions;
}

function Quake({ hazard, conditions }: EffectProps): ReactNode {
  return (
    <>
      {hazard.tiles.map((tile) => (
        <g key={tile.id} transform={translate(spotOf(tile, conditions))}>
          <circle className="inc-ring" r={TILE * 0.8} />
        </g>
      ))}
      <g transform={translate({ x: driftOf(hazard.island, conditions) * TILE, y: 0 })}>
        <path className="inc-rupture" d={faultPath(hazard)} />
      </g>
    </>
  );
}

function Eruption({ hazard, conditions }: EffectProps): ReactNode {
  return hazard.tiles.map((tile) => (
    <g key={tile.id} transform={`${translate(spotOf(tile, conditions))} translate(0 -12)`}>
      <circle className="inc-ring" r={TILE * 1.2} />
      <path className="inc-blast" d="M-7 0L-30-30L-13-22L-15-52L-3-32L4-64L10-31L25-49L18-21L34-27L7 0Z" />
      {range(LAVA_BOMBS).map((bomb) => (
        <g key={bomb} transform={`rotate(${(bomb * 360) / LAVA_BOMBS})`}>
          <circle className="inc-bomb" r={5} style={{ animationDelay: `${(bomb % 3) * 0.25}s` }} />
        </g>
      ))}
    </g>
  ));
}

function Wave({ hazard, conditions }: EffectProps): ReactNode {
  return (
    <g className="inc-wave" style={{ '--inc-offshore': OFFSHORE[hazard.id] } as CSSProperties}>
      {remaining(hazard.tiles, conditions).map((tile) => (
        <g
          key={tile.id}
          transform={`${translate(spotOf(tile, conditions))} scale(${hazard.id === 'east' ? -2.8 : 2.8} 2.8)`}
        >
          <Breaker />
        </g>
      ))}
    </g>
  );
}
