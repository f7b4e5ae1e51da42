import laurels from 'glyph:laurel-crown';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import type { TableProps } from '../../../client/kit/contract.ts';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { count } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { listed, plural } from '../../../engine/words.ts';
import { narrate } from '../public/narrate.ts';
import { trailOf } from '../public/replay.ts';
import { type Standing, standings, winnersOf } from '../public/score.ts';
import { DISASTER_KINDS, HAZARD_NAMES } from '../public/tables.ts';
import type { IncreillPublic } from '../public/types.ts';
import { OwnChart } from './chart/own-chart.tsx';
import { Emblem } from './chart/tokens.tsx';
import { Members } from './parties.tsx';
import { PICTURES } from './pictures.ts';
import { type Scene, scenesOf } from './scenes.ts';
import { ScoreSum } from './score-sum.tsx';

export function Final(table: TableProps<IncreillPublic>): ReactNode {
  const { view, events, reference, name } = table;
  const { parties, world } = view.public;
  const ranking = standings(parties, reference);
  const winners = winnersOf(parties, reference);
  const ending = events.findLast(({ type }) => type === 'ended');
  const scenes = scenesOf(events);
  const disasters = DISASTER_KINDS.map((kind) =>
    plural(
      count(events, (event) => event.type === 'plates-moved' && event.movement.kind === kind),
      kind,
    ),
  );
  return (
    <div className="inc-final">
      <header>
        <Glyph of={winners.length > 0 ? laurels : PICTURES.departure} />
        <h2>{ending && narrate(ending, table)}</h2>
        <p>{reason(ranking, name)}</p>
        <p className="muted">
          {plural(world.round, 'round')} brought {listed(disasters)}.
        </p>
      </header>
      {ranking.length > 1 && <Scoreboard ranking={ranking} name={name} />}
      <ol className="plain-list">
        {ranking.map(({ seat, party, rank }) => (
          <li key={seat} className={classes('panel', `inc-seat-${seat}`, winners.includes(seat) && 'is-winner')}>
            <h3>
              {rank}. <Emblem seat={seat} /> <bdi>{name(seat)}</bdi> <Members party={party} />
            </h3>
            <OwnChart seat={seat} party={party} trail={trailOf(seat, events)} content={reference} />
            <ScoreSum party={party} content={reference} />
            <p className="muted">{losses(seat, party.members, scenes)}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Scoreboard({ ranking, name }: { ranking: readonly Standing[]; name(seat: Seat): string }): ReactNode {
  return (
    <table className="inc-scoreboard">
      <thead>
        <tr>
          {['Party', 'Map', 'Rescues', 'Alive', 'Total'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranking.map(({ seat, party, score }) => (
          <tr key={seat}>
            <th scope="row">
              <Emblem seat={seat} /> <bdi>{name(seat)}</bdi>
            </th>
            <td>{score.mapping}</td>
            <td>{score.rescues}</td>
            <td>{party.members > 0 ? score.survivors : 'lost'}</td>
            <td>{score.total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What settled first place. */
function reason([first, second]: readonly Standing[], name: (seat: Seat) => string): string {
  if (!first || !second) return first?.party.members ? 'A lone party wins by surviving.' : 'Nobody came home.';
  const lead = first.score.total - second.score.total;
  if (first.party.members > 0 && second.party.members === 0) return 'The only party to survive ranks above all others.';
  if (lead > 0) {
    const margin = `${plural(lead, 'point')} ahead of ${name(second.seat)}.`;
    return first.party.members > 0 ? margin : `No party survived, so points decide: ${margin}`;
  }
  return second.rank === 1 ? 'Level on points and on survivors.' : 'Level on points, so the most survivors win.';
}

function losses(seat: Seat, members: number, scenes: readonly Scene[]): string {
  const told = scenes.flatMap(({ harms, round }) =>
    harms.flatMap((harm) => {
      if (harm.type !== 'members-lost' || harm.seat !== seat) return [];
      return `${harm.lost} in round ${round} (${harm.cause === 'drift' ? 'continental drift' : HAZARD_NAMES[harm.cause]})`;
    }),
  );
  if (told.length === 0) return 'Everyone came home.';
  return `Lost ${listed(told)}.${members === 0 ? ' A lost party ranks below every survivor.' : ''}`;
}
