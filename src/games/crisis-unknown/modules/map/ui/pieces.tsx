import { Biohazard, Flag, Radiation, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { count } from '../../../../../engine/lists.ts';
import { cityOf, masterOf } from '../../../public/board.ts';
import { find } from '../../../public/lookup.ts';
import type { RegionId, UnitId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { teamStyle } from '../../../ui/parts/team.tsx';
import type { Force } from '../public/orders.ts';
import type { Unit } from '../public/types.ts';
import { CityLabel, citySpot, roomStyle } from './board.tsx';
import { useChart } from './chart.ts';
import { CounterFace } from './counter.tsx';
import { Pin } from './pin.tsx';

const ABREAST = 3;
const PITCH = 33;

/** Where the viewer has a unit, all that stands there is drawn large enough to tap. */
function postsOf(forces: readonly Force[]): Set<RegionId | null> {
  return new Set(forces.flatMap(({ region, aboard }) => (aboard ? [] : region)));
}

/** The board's units, with the viewer's own where they will stand and at their true power. */
export function unitsShown(units: readonly Unit[], forces: readonly Force[]): Unit[] {
  return units.map((unit) => {
    const own = forces.find(({ id }) => id === unit.id);
    return own ? { ...unit, region: own.region, aboard: own.aboard, seen: own.power } : unit;
  });
}

function CitySign({ status: { ruined, occupier } }: { status: ReturnType<typeof cityOf> }): ReactNode {
  if (ruined) return <Radiation x={-8} y={-8} size={16} className="cu-ruin" />;
  return <path d="M0-6 6 0 0 6-6 0Z" className={classes('cu-city', occupier && 'is-occupied')} />;
}

export function Cities(): ReactNode {
  const { board, reference } = useFacts();
  const chart = useChart();
  return reference.cities.map(({ id, name, region, anchor }) => {
    const status = cityOf(board, id);
    const master = masterOf(status);
    const style = master ? teamStyle(reference, master) : undefined;
    const shape = chart.shapeOf(region);
    return chart.earth ? (
      <Pin key={id} at={anchor ? chart.pointOf(anchor) : shape.centre} data-region={region} style={style}>
        <CitySign status={status} />
        <text x={9} y={3.5} className="cu-city-name">
          {name}
          {master && ` · ${find(reference.nations, master)?.code}`}
        </text>
      </Pin>
    ) : (
      <Pin
        key={id}
        at={citySpot(shape)}
        className="cu-board-city"
        data-region={region}
        style={{ ...style, ...roomStyle(shape) }}
      >
        <CityLabel name={name}>
          <CitySign status={status} />
        </CityLabel>
      </Pin>
    );
  });
}

/** Bases, outbreaks and this round's battles, beside each region's counters. */
export function Markers({ forces }: { forces: readonly Force[] }): ReactNode {
  const { board, reference, events } = useFacts();
  const chart = useChart();
  const { crisis } = board;
  const units = unitsShown(board.map.units, forces);
  const posts = postsOf(forces);
  const battles = events.flatMap((event) =>
    event.type === 'battle' && event.round === board.round ? event.region : [],
  );
  return reference.regions.map(({ id }) => {
    const isInfected = crisis?.hazard === 'contagion' && crisis.regions.includes(id);
    const markers = [
      ...board.map.bases
        .filter(({ region }) => region === id)
        .map(({ nation }) => ({ Icon: Flag, style: teamStyle(reference, nation), tone: undefined })),
      ...(isInfected ? [{ Icon: Biohazard, style: undefined, tone: 'outbreak' }] : []),
      ...(battles.includes(id) ? [{ Icon: Swords, style: undefined, tone: 'danger' }] : []),
    ];
    if (markers.length === 0) return null;
    const standing = count(units, ({ region, aboard }) => region === id && !aboard);
    const counters = Math.min(ABREAST, standing);
    const left = counters > 0 ? -(counters * PITCH) / 2 - 6 : 0;
    return (
      <Pin key={id} at={chart.shapeOf(id).centre} data-region={id} className={classes(posts.has(id) && 'is-post')}>
        {markers.map(({ Icon, style, tone }, index) => (
          <g
            key={index}
            className="cu-marker"
            data-tone={tone}
            style={style}
            transform={`translate(${left} ${2 - index * 16})`}
          >
            <circle r={9} />
            <Icon x={-6} y={-6} size={12} strokeWidth={2.6} />
          </g>
        ))}
      </Pin>
    );
  });
}

/** The ways that units came in this round's latest pulse. */
export function Trails(): ReactNode {
  const { board, reference, events } = useFacts();
  const chart = useChart();
  const latest = events.slice(events.findLastIndex(({ type }) => type === 'pulse') + 1);
  return latest.map(
    (event, index) =>
      event.type === 'moved' &&
      event.round === board.round && (
        <path
          key={index}
          className="cu-wake"
          style={teamStyle(reference, event.owner)}
          d={chart.lineThrough([event.from, ...event.path].map((region) => chart.shapeOf(region).centre))}
        />
      ),
  );
}

export function Units({ forces, chosen }: { forces: readonly Force[]; chosen: UnitId | undefined }): ReactNode {
  const { board } = useFacts();
  const chart = useChart();
  const units = unitsShown(board.map.units, forces);
  const posts = postsOf(forces);
  const standing = units.filter((unit): unit is Unit & { region: RegionId } => unit.region !== null && !unit.aboard);
  return standing.map((unit) => {
    const stack = standing.filter(({ region }) => region === unit.region);
    const place = stack.indexOf(unit);
    const row = Math.floor(place / ABREAST);
    const inRow = Math.min(ABREAST, stack.length - row * ABREAST);
    return (
      <Pin
        key={unit.id}
        at={chart.shapeOf(unit.region).centre}
        className={classes('cu-piece', posts.has(unit.region) && 'is-post', unit.id === chosen && 'is-chosen')}
        data-region={unit.region}
        data-unit={forces.some(({ id }) => id === unit.id) ? unit.id : undefined}
      >
        <g transform={`translate(${((place % ABREAST) - (inRow - 1) / 2) * PITCH} ${-6 - row * PITCH})`}>
          <CounterFace {...unit} power={unit.seen} cargo={count(units, ({ aboard }) => aboard === unit.id)} />
        </g>
      </Pin>
    );
  });
}
