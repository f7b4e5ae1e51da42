import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Explain, Sum } from '../../../client/kit/explain.tsx';
import { Marks } from '../../../client/kit/marks.tsx';
import { range } from '../../../engine/lists.ts';
import { plural } from '../../../engine/words.ts';
import { CARD_NAMES, kindsOf } from '../public/cards.ts';
import { WAR_PENALTY } from '../public/score.ts';
import { Card } from './cards.tsx';
import { type Props, whomIn } from './folder.tsx';
import type { AimAt, TargetPlan } from './plan.ts';
import { marksOnWarLine } from './traces.ts';
import { Zone } from './zone.tsx';

/** What the countries share: the draw pile, the War Line and the discards. */
export function Centre({ game, plan, aimAt }: { game: Props; plan: TargetPlan | undefined; aimAt: AimAt }): ReactNode {
  const { drawPile, warLine, discards } = game.view.public;
  const house = game.reference;
  const top = discards.at(-1);
  const onLine = plan?.card === 'peace' ? 'Make peace' : 'Escalate';
  const discarded = kindsOf(discards).map(({ face, copies }) => ({
    label: CARD_NAMES[face],
    value: `${copies} of ${house.deck[face]}`,
  }));
  return (
    <div className="gc-centre">
      <Explain
        className="gc-pile"
        title={`${plural(drawPile, 'card')} to draw`}
        detail={<p>Every turn begins with a draw. When the pile cannot cover one, war breaks out with no penalty.</p>}
      >
        <span className={classes('gc-slot', drawPile > 1 && 'is-thick')} data-place="deck">
          {drawPile > 0 && <Card face={null} house={house} />}
        </span>
        <span className="gc-caption">Deck {drawPile}</span>
      </Explain>
      <div className={classes('gc-line', warLine >= house.warLine - 1 && 'is-critical')}>
        <Explain
          className="gc-pile"
          title="The War Line"
          detail={
            <p>
              The game ends when it holds {house.warLine} of the deck’s {house.deck.war} War cards. Whoever fills it
              loses {WAR_PENALTY} points, unless they have the most Nukes.
            </p>
          }
        >
          <span className="gc-wars" data-place="war" aria-hidden="true">
            {range(Math.max(house.warLine, warLine)).map((place) => (
              <span key={place} className="gc-slot" data-place={`war:${place}`} data-number={place + 1}>
                {place < warLine && <Card face="war" house={house} />}
              </span>
            ))}
          </span>
          <span className="gc-caption">
            War Line: {warLine} of {house.warLine}
          </span>
        </Explain>
        <Marks marks={marksOnWarLine(game.recent, whomIn(game))} />
        <Zone label={`${onLine} on the War Line`} stamp={onLine} onTap={aimAt({ on: 'war-line' })} />
      </div>
      <div className="gc-discards">
        <Explain className="gc-pile" title="Discards" detail={top ? <Sum terms={discarded} /> : <p>None so far.</p>}>
          <span className={classes('gc-slot', discards.length > 1 && 'is-thick')} data-place="discards">
            {top && <Card face={top} house={house} />}
          </span>
          <span className="gc-caption">Used {discards.length}</span>
        </Explain>
        <Zone label="Play it to the discards" onTap={aimAt({ on: 'discards' })} />
      </div>
    </div>
  );
}
