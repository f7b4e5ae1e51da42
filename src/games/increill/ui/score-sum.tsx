import type { ReactNode } from 'react';
import { Sum, type Term } from '../../../client/kit/explain.tsx';
import { count } from '../../../engine/lists.ts';
import { atlasOf } from '../public/atlas.ts';
import { scoreOf } from '../public/score.ts';
import { MAPPING_POINTS, POINTS } from '../public/tables.ts';
import type { Content, Party } from '../public/types.ts';
import { WorthBadge } from './chart/marks.tsx';
import { GROUND_NAMES } from './words.ts';

export const MAPPABLE = ['safe', 'coast', 'near', 'hazard'] as const;

export function ScoreSum({ party, content }: { party: Party; content: Content }): ReactNode {
  const atlas = atlasOf(content);
  const term = (label: string, amount: number, each: number): Term => ({
    label,
    value: `${amount} × ${each} = ${amount * each}`,
  });
  const terms = [
    ...MAPPABLE.map((ground) => {
      const tiles = count(party.mapped, (id) => atlas.tile(id).ground === ground);
      return term(GROUND_NAMES[ground], tiles, MAPPING_POINTS[ground]);
    }),
    term('Rescues', party.rescues, POINTS.rescue),
    term('Members alive', party.members, POINTS.survivor),
  ];
  return <Sum terms={terms} total={scoreOf(party, content).total} />;
}

export function Legend(): ReactNode {
  return (
    <ul className="plain-list inc-legend" aria-label="What mapping scores">
      {MAPPABLE.map((ground) => (
        <li key={ground} className="row">
          <WorthBadge ground={ground} /> {GROUND_NAMES[ground]}
        </li>
      ))}
    </ul>
  );
}
