import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { sum } from '../../../../../engine/lists.ts';
import { type Board, cityOf, masterOf } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import { idsOf } from '../../../public/lookup.ts';
import type { Region } from '../../../public/reference.ts';
import type { NationId, RegionId, Theater } from '../../../public/terms.ts';
import { theaterName, theatersOf } from '../../../public/theaters.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { teamStyle } from '../../../ui/parts/team.tsx';
import { cityIn } from '../public/combat.ts';
import { useChart } from './chart.ts';
import { Pin } from './pin.tsx';
import { FINGER } from './reach.ts';

/** The style sheet has this many for theaters. */
const SHADES = 5;

export interface Claim {
  nation: NationId;
  by: 'homeland' | 'influence' | 'occupation' | 'control';
}

/** Whose colour a region wears, and why. */
export function claimOn({ board, reference }: Facts, region: Region): Claim | undefined {
  const native = reference.nations.find(({ id, homeland }) => homeland.includes(region.id) && id in board.standings);
  if (native) return { nation: native.id, by: 'homeland' };
  const city = cityIn(region.id, reference);
  const status = city && cityOf(board, city.id);
  const nation = status ? masterOf(status) : board.map.control[region.id];
  if (!nation) return undefined;
  return { nation, by: status ? (status.occupier ? 'occupation' : 'influence') : 'control' };
}

export function infectedOn({ crisis }: Board): RegionId[] {
  return crisis?.hazard === 'contagion' ? crisis.regions : [];
}

export function Spores(): ReactNode {
  return (
    <pattern id="cu-spores" width={4} height={4} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <circle cx={2} cy={2} r={0.9} className="cu-spore" />
    </pattern>
  );
}

/** Earth: seas, then land over them. With a theater in view, the others are dimmed. */
export function Terrain({ theater }: { theater: Theater | undefined }): ReactNode {
  const facts = useFacts();
  const { board, reference } = facts;
  const chart = useChart();
  const infected = infectedOn(board);
  const layer = (terrain: Region['terrain']): ReactNode =>
    reference.regions
      .filter((region) => region.terrain === terrain)
      .map((region) => {
        const claim = claimOn(facts, region);
        const { outline } = chart.shapeOf(region.id);
        const isDim = theater && theater !== region.theater;
        return (
          <g key={region.id} data-region={region.id} className={classes(isDim && 'is-dim')}>
            <title>{region.name}</title>
            <path
              d={outline}
              className={`cu-${terrain}`}
              data-shade={theatersOf(reference).findIndex(({ id }) => id === region.theater) % SHADES}
              data-claim={claim?.by}
              style={claim && teamStyle(reference, claim.nation)}
            />
            {region.rugged && <path d={outline} fill="url(#cu-rugged)" />}
            {infected.includes(region.id) && <path d={outline} className="cu-infected" />}
          </g>
        );
      });
  return (
    <>
      <pattern id="cu-rugged" width={10} height={9} patternUnits="userSpaceOnUse">
        <path d="M2 6l2.5-3.5L7 6" className="cu-ridge" />
      </pattern>
      <Spores />
      <rect width={chart.width} height={chart.height} className="cu-ocean" />
      {layer('sea')}
      <path d={chart.earth?.graticule} className="cu-graticule" />
      <path d={chart.earth?.continents} className="cu-continents" />
      {layer('land')}
    </>
  );
}

/** An unseen disc in the middle of each region, a finger wide where there is room, so that a narrow one can be tapped. */
export function TapTargets(): ReactNode {
  const { regions } = useFacts().reference;
  const chart = useChart();
  return regions.map(({ id, name }) => (
    <Pin
      key={id}
      at={chart.shapeOf(id).centre}
      className="cu-heart"
      data-region={id}
      style={{ '--room': chart.shapeOf(id).room / FINGER } as CSSProperties}
    >
      <title>{name}</title>
      <circle r={FINGER / 2} />
    </Pin>
  ));
}

/** Theaters are named from afar, and each region as soon as its name has room. */
export function PlaceNames(): ReactNode {
  const { reference } = useFacts();
  const { regions } = reference;
  const chart = useChart();
  return (
    <g className="cu-place-names">
      {idsOf(theatersOf(reference)).map((theater) => {
        const lands = regions.filter((region) => region.theater === theater && region.terrain === 'land');
        const mean = (axis: 0 | 1): number =>
          sum(lands.map(({ anchor }) => chart.pointOf(anchor)[axis])) / lands.length;
        return (
          lands.length > 0 && (
            <text key={theater} x={mean(0)} y={mean(1)} className="cu-theater-name">
              {theaterName(reference, theater)}
            </text>
          )
        );
      })}
      {regions.map(({ id, name, terrain }) => (
        <Pin
          key={id}
          at={chart.shapeOf(id).centre}
          style={{ '--room': chart.shapeOf(id).room / (name.length + 6) } as CSSProperties}
        >
          <text y={24} className={`cu-${terrain}-name`}>
            {name}
          </text>
        </Pin>
      ))}
    </g>
  );
}
