import type { ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { get } from '../../../public/lookup.ts';
import type { RegionId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useChart } from './chart.ts';
import { type Destination, problemWith } from './draft.ts';
import { unitsShown } from './pieces.tsx';
import { Pin } from './pin.tsx';
import { useMapScreen } from './screen-state.ts';

const VERBS: Record<Destination['by'], string> = {
  march: '',
  sail: '',
  bridge: 'Bridge: ',
  landing: 'Land: ',
  rebuild: 'Build: ',
};

/** Under the pieces: the chosen region and its borders, where the chosen unit can go, and the moves ordered. */
export function Routes({ destinations }: { destinations: readonly Destination[] }): ReactNode {
  const { regions } = useFacts().reference;
  const { plan, command, selection } = useMapScreen();
  const chart = useChart();
  const line = (stops: RegionId[]): string => chart.lineThrough(stops.map((stop) => chart.shapeOf(stop).centre));
  const linksFrom = (region: RegionId): string[] => get(regions, region).neighbours.map((next) => line([region, next]));
  const lit = (region: RegionId, state: string | undefined): ReactNode => (
    <path
      key={region}
      d={chart.shapeOf(region).outline}
      className={classes('cu-lit', state)}
      clipPath={chart.earth && get(regions, region).terrain === 'sea' ? 'url(#cu-water)' : undefined}
    />
  );
  const chosen = selection?.region;
  return (
    <>
      <clipPath id="cu-water">
        <path d={`M0 0H${chart.width}V${chart.height}H0Z${chart.earth?.continents ?? ''}`} clipRule="evenodd" />
      </clipPath>
      {destinations.map(({ region, orders }) =>
        lit(region, command && problemWith(command, orders) && 'is-beyond-means'),
      )}
      {chosen && lit(chosen, 'is-chosen')}
      {chosen && chart.earth && <path className="cu-link" d={linksFrom(chosen).join('')} />}
      {plan?.orders.moves.map(({ unit, path, embark, landing }) => {
        const [from, ...coasts] = [unit, ...embark].flatMap(
          (id) => plan.before.find((own) => own.id === id)?.region ?? [],
        );
        if (!from) return null;
        const legs = [[from, ...path, ...(landing ? [landing] : [])], ...coasts.map((coast) => [coast, from])];
        return (
          <g key={unit}>
            <path className="cu-route" d={legs.map(line).join('')} />
            {[from, ...coasts].map((start, index) => (
              <Pin key={index} at={chart.shapeOf(start).centre} data-region={start}>
                <circle r={4} className="cu-origin" />
              </Pin>
            ))}
          </g>
        );
      })}
    </>
  );
}

/** Over the pieces: the cost of each destination, or else the attacks, bases and strikes ordered. */
export function Flags({ destinations }: { destinations: readonly Destination[] }): ReactNode {
  const { board, reference, say } = useFacts();
  const { plan, command } = useMapScreen();
  const chart = useChart();
  if (!plan) return null;
  const units = unitsShown(board.map.units, plan.after);
  const flag = (region: RegionId, words: string, state: string | undefined): ReactNode => {
    const width = 14 + words.length * 5.2;
    return (
      <Pin key={region} at={chart.shapeOf(region).centre} data-region={region} className={classes('cu-flag', state)}>
        <g transform={`translate(0 ${units.some((unit) => unit.region === region) ? 24 : -4})`}>
          <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
          <text y={4}>{words}</text>
        </g>
      </Pin>
    );
  };
  if (command && destinations.length > 0) {
    return destinations.map(({ region, by, cost, orders }) =>
      flag(region, `${VERBS[by]}${cost}`, problemWith(command, orders) && 'is-beyond-means'),
    );
  }
  const { bases, attacks, strikes } = plan.orders;
  const aims = new Map([
    ...bases.map((city) => [get(reference.cities, city).region, 'New base'] as const),
    ...attacks.map(({ region }) => [region, 'Attack'] as const),
    ...strikes.map((region) => [region, say`Nuclear strike`] as const),
  ]);
  return [...aims].map(([region, words]) => flag(region, words, words === 'New base' ? undefined : 'is-hostile'));
}
