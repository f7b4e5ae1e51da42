import './final.css';
import crown from 'glyph:imperial-crown';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import type { FinalProps } from '../../../client/kit/contract.ts';
import { Finale, Scoreboard } from '../../../client/kit/finale.tsx';
import { at, count, range, sum } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { listed, plural, signed } from '../../../engine/words.ts';
import { buildingOf } from '../public/cards.ts';
import type { EmpyrionPublic, Event } from '../public/types.ts';
import { seatStyle } from './art.ts';
import { Dial, InfluenceSum } from './influence.tsx';

export function Final(props: FinalProps<EmpyrionPublic>): ReactNode {
  const { view, events, reference, name } = props;
  const { step, factions, round } = view.public;
  if (step.type !== 'over') return null;
  const influence = (seat: Seat): number => at(factions, seat).influence;
  const ranking = range(factions.length).sort((a, b) => influence(b) - influence(a));
  const rows = ranking.map((seat) => {
    const built = sum(at(factions, seat).buildings.map((id) => buildingOf(reference, id).influence));
    const figures = [built, signed(influence(seat) - built), influence(seat)];
    return {
      seat,
      name: (
        <bdi style={seatStyle(seat)} translate="no">
          {name(seat)}
        </bdi>
      ),
      won: step.winners.includes(seat),
      figures,
    };
  });
  return (
    <Finale
      className="em-final"
      emblem={crown}
      title={`${listed(step.winners.map(name))} ${step.winners.length > 1 ? 'share the title of' : 'is'} Grand Scion`}
      reason={
        step.ending === 'influence'
          ? `First to ${reference.influenceToWin} Influence, in round ${round}.`
          : `Nobody reached ${reference.influenceToWin} Influence in ${plural(round, 'round')}, so the most wins.`
      }
      summary={<Scoreboard headings={['Faction', 'Buildings', 'Citizens', 'Total']} rows={rows} />}
      chart={props.chart}
    >
      <ol className="plain-list em-ranking" aria-label="Final Influence">
        {ranking.map((seat) => (
          <li
            key={seat}
            className={classes('panel column', step.winners.includes(seat) && 'is-winner')}
            style={seatStyle(seat)}
          >
            <h3 className="row">
              <Dial influence={influence(seat)} toWin={reference.influenceToWin} />
              <bdi translate="no">{name(seat)}</bdi>
            </h3>
            <InfluenceSum of={seat} props={props} />
            <p className="muted">{recordOf(seat, events)}</p>
          </li>
        ))}
      </ol>
    </Finale>
  );
}

function recordOf(seat: Seat, events: readonly Event[]): string {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const drawn = sum(own.map((event) => (event.type === 'drew' ? event.count : 0)));
  const seized = sum(own.map((event) => (event.type === 'seized' ? event.count : 0)));
  const commandeered = count(own, (event) => event.type === 'attempted' && event.result === 'taken');
  const played = count(own, ({ type }) => type === 'played' || type === 'blocked');
  return `Drew ${plural(drawn, 'resource')}, took ${seized + commandeered} from rivals and played ${plural(played, 'Citizen')}.`;
}
