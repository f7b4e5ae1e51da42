import laurels from 'glyph:laurel-crown';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import type { FinalProps } from '../../../client/kit/contract.ts';
import { Finale, Scoreboard } from '../../../client/kit/finale.tsx';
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

export function Final(table: FinalProps<IncreillPublic>): ReactNode {
  const { view, events, reference, name } = table;
  const { parties, world: conditions } = view.public;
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
  const rows = ranking.map(({ seat, party, score }) => ({
    seat,
    name: (
      <>
        <Emblem seat={seat} /> <bdi translate="no">{name(seat)}</bdi>
      </>
    ),
    won: winners.includes(seat),
    figures: [score.mapping, score.rescues, party.members > 0 ? score.survivors : 'lost', score.total],
  }));
  return (
    <Finale
      className="inc-final"
      emblem={winners.length > 0 ? laurels : PICTURES.departure}
      title={ending && narrate(ending, table)}
      reason={`${reason(ranking, name)} ${plural(conditions.round, 'round')} brought ${listed(disasters)}.`}
      summary={<Scoreboard headings={['Party', 'Map', 'Rescues', 'Alive', 'Total']} rows={rows} />}
      chart={table.chart}
    >
      <ol className="plain-list">
        {ranking.map(({ seat, party, rank }) => (
          <li key={seat} className={classes('panel', `inc-seat-${seat}`, winners.includes(seat) && 'is-winner')}>
            <h3 className="row">
              {rank}. <Emblem seat={seat} /> <bdi translate="no">{name(seat)}</bdi> <Members party={party} />
            </h3>
            <OwnChart seat={seat} party={party} trail={trailOf(seat, events)} content={reference} />
            <ScoreSum party={party} content={reference} />
            <p className="muted">{losses(seat, party.members, scenes)}</p>
          </li>
        ))}
      </ol>
    </Finale>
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
