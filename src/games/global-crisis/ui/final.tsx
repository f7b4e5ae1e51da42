import cloud from 'glyph:mushroom-cloud';
import type { ReactNode } from 'react';
import type { FinalProps } from '../../../client/kit/contract.ts';
import { Sum } from '../../../client/kit/explain.tsx';
import { Finale, Scoreboard } from '../../../client/kit/finale.tsx';
import { at, count, must, range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { listed, plural, signed } from '../../../engine/words.ts';
import { sortedFaces } from '../public/cards.ts';
import { cardList } from '../public/narrate.ts';
import type { Event, GlobalCrisisPublic } from '../public/types.ts';
import { Card } from './cards.tsx';
import { countryOf, Folder } from './folder.tsx';
import { scoreTerms } from './terms.ts';

export function Final(game: FinalProps<GlobalCrisisPublic>): ReactNode {
  const { view, reference: house, events } = game;
  const { countries, turn } = view.public;
  const result = must(view.public.result);
  const { scores, winners, declarer } = result;
  const totalOf = (seat: Seat): number => at(scores, seat).total;
  const ranking = range(countries.length).sort((a, b) => totalOf(b) - totalOf(a));
  const cause = declarer === null ? 'The draw pile ran out' : `${countryOf(game, declarer)} filled the War Line`;
  const rows = ranking.map((seat) => {
    const { nukePoints, millions, nukeBonus, moneyBonus, goingSecond, penalty, total } = at(scores, seat);
    const figures = [nukePoints, millions, signed(nukeBonus + moneyBonus + goingSecond + penalty), total];
    return { seat, name: <bdi>{countryOf(game, seat)}</bdi>, won: winners.includes(seat), figures };
  });
  return (
    <Finale
      className="gc-final"
      emblem={cloud}
      title={`${listed(winners.map((seat) => countryOf(game, seat)))} ${winners.length > 1 ? 'share the win' : 'wins'}`}
      reason={`${cause} in round ${Math.ceil(turn / countries.length)}, and war was declared.`}
      summary={<Scoreboard headings={['Country', 'Nukes', 'Money', 'Bonus', 'Total']} rows={rows} />}
      chart={game.chart}
    >
      <div className="gc-reports">
        {ranking.map((seat) => {
          const cards = sortedFaces(at(countries, seat).stockpile.map((card) => must(card)));
          const place = 1 + count(scores, ({ total }) => total > totalOf(seat));
          const stamp = <span className="gc-stamp">{place === 1 ? 'Victor' : `No. ${place}`}</span>;
          return (
            <Folder key={seat} game={game} seat={seat} facts={stamp} className={place === 1 && 'is-active'}>
              <div className="gc-haul" role="img" aria-label={`Stockpile: ${cardList(cards) || 'nothing'}`}>
                {cards.map((face, index) => (
                  <Card key={index} face={face} house={house} />
                ))}
              </div>
              <Sum terms={scoreTerms(result, seat, house)} total={totalOf(seat)} />
              <p className="muted">{record(events, seat)}</p>
            </Folder>
          );
        })}
      </div>
    </Finale>
  );
}

function record(events: readonly Event[], seat: Seat): string {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const struck = (among: readonly Event[], type: 'flipped' | 'destroyed'): Seat[] =>
    among.flatMap((event) => (event.type === type ? event.cards.map((card) => card.seat) : []));
  const lost = count(struck(events, 'destroyed'), (victim) => victim === seat);
  return `Flipped ${plural(struck(own, 'flipped').length, 'card')}, destroyed ${struck(own, 'destroyed').length} and lost ${lost}.`;
}
