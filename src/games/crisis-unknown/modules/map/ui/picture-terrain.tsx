import type { ReactNode } from 'react';
import { classes } from '../../../../../client/kit/classes.ts';
import { leaderOf } from '../../../public/conditions.ts';
import { find } from '../../../public/lookup.ts';
import type { Theater } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { teamStyle } from '../../../ui/parts/team.tsx';
import { Backdrop, MarketSign, Plaque, Space } from './board.tsx';
import { useChart } from './chart.ts';
import { Pin } from './pin.tsx';
import { claimOn, infectedOn, Spores } from './terrain.tsx';

/** The scenario's picture, and its regions as spaces on it. With a theater in view, the others are dimmed. */
export function PictureTerrain({ theater }: { theater: Theater | undefined }): ReactNode {
  const facts = useFacts();
  const { board, reference } = facts;
  const chart = useChart();
  return (
    <>
      <Spores />
      <Backdrop chart={chart} reference={reference} />
      {reference.markets.map(({ id, name, anchor }) => {
        const leader = board.markets[id] && leaderOf(board, id);
        return (
          <Pin key={id} at={chart.pointOf(anchor)} style={leader ? teamStyle(reference, leader) : undefined}>
            <MarketSign name={name} />
          </Pin>
        );
      })}
      {reference.regions.map((region) => {
        const claim = claimOn(facts, region);
        const shape = chart.shapeOf(region.id);
        return (
          <g
            key={region.id}
            data-region={region.id}
            className={classes(theater && theater !== region.theater && 'is-dim')}
            style={claim && teamStyle(reference, claim.nation)}
          >
            <title>{region.name}</title>
            <Space region={region} shape={shape} claim={claim?.by} />
            {infectedOn(board).includes(region.id) && <path d={shape.outline} className="cu-infected" />}
          </g>
        );
      })}
    </>
  );
}

/** Each says whose its region is, so that colour is not the only sign. */
export function Plaques(): ReactNode {
  const facts = useFacts();
  const { reference } = facts;
  const chart = useChart();
  return reference.regions.map((region) => {
    const holder = find(reference.nations, claimOn(facts, region)?.nation ?? '')?.code;
    return <Plaque key={region.id} chart={chart} reference={reference} region={region} holder={holder} />;
  });
}
