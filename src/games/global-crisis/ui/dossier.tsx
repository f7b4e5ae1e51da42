import uprising from 'glyph:uprising';
import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Explain, Sum } from '../../../client/kit/explain.tsx';
import { Glyph } from '../../../client/kit/glyph.tsx';
import { Marks } from '../../../client/kit/marks.tsx';
import { at, count } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { plural } from '../../../engine/words.ts';
import { type Asset, CARD_NAMES, DRAW_AFTER_UNREST, type Face, sortedFaces } from '../public/cards.ts';
import { faceValue, holdingOf, MOST_MONEY_BONUS, MOST_NUKES_BONUS, pointsForGoingSecond } from '../public/score.ts';
import type { CountryView, Event } from '../public/types.ts';
import { Card, ExplainedCard } from './cards.tsx';
import { countryOf, Folder, type Props, whomIn } from './folder.tsx';
import { type AimAt, isPicked, type TargetPlan } from './plan.ts';
import { holdingTerms, scoreTerms } from './terms.ts';
import { marksOn } from './traces.ts';
import { Zone } from './zone.tsx';

interface DossierProps {
  game: Props;
  seat: Seat;
  plan: TargetPlan | undefined;
  fresh: readonly Event[];
  aimAt: AimAt;
}

/** A country at the table: its stockpile, the size of its hand and the points that this viewer knows of. */
export function Dossier({ game, seat, plan, fresh, aimAt }: DossierProps): ReactNode {
  const { view, reference, events } = game;
  const country = at(view.public.countries, seat);
  const own = view.seat?.seat === seat ? view.seat : undefined;
  const open = view.secrets?.[seat];
  const known = (own ?? open)?.stockpile ?? country.stockpile;
  const name = countryOf(game, seat);
  const active = view.public.active === seat && !view.public.result;
  const shuffled = fresh.some((event) => event.type === 'covered' && event.seat === seat);
  // Cards close ranks after a loss. Drawing them afresh keeps that from looking like a flip.
  const losses = count(events, (event) => event.type === 'destroyed' && at(event.cards, 0).seat === seat);
  const stockpiling = `Stockpile face ${view.public.step.type === 'free-play' ? 'up' : 'down'}`;
  const facts = (
    <>
      {(!own || country.inUnrest) && <HandSize game={game} seat={seat} country={country} />}
      <Points game={game} seat={seat} known={known} />
    </>
  );
  return (
    <Folder game={game} seat={seat} facts={facts} className={classes(active && 'is-active', own && 'gc-own')}>
      <div className="gc-stockpile wrap" data-place={`stockpile:${seat}`}>
        {known.length === 0 && <p>Nothing stockpiled.</p>}
        {known.map((face, position) => {
          const spot = { seat, position };
          const down = country.stockpile[position] === null;
          const label = `${name}, card ${position + 1}: ${down ? 'secret' : 'flipped'} ${face ? CARD_NAMES[face] : 'card'}`;
          const onTap = aimAt({ on: 'card', spot });
          return (
            <div
              key={`${losses}:${position}`}
              className={classes('gc-spot', shuffled && down && 'is-shuffled')}
              data-place={`stockpile:${seat}:${position}`}
            >
              <div inert={onTap !== undefined}>
                <ExplainedCard face={face} down={down} house={reference} label={label} note={noteOn(face, down)} />
              </div>
              <Zone label={label} picked={plan && isPicked(plan, spot)} onTap={onTap} />
            </div>
          );
        })}
      </div>
      <Marks className="gc-marks" marks={marksOn(seat, game.recent, whomIn(game))} />
      {open && <OpenHand game={game} owner={name} hand={open.hand} />}
      <Zone label={`Stir unrest in ${name}`} stamp="Stir unrest" onTap={aimAt({ on: 'country', seat })} />
      {own && <Zone label={stockpiling} stamp={stockpiling} onTap={aimAt({ on: 'stockpile' })} />}
    </Folder>
  );
}

function OpenHand({ game, owner, hand }: { game: Props; owner: string; hand: readonly Face[] }): ReactNode {
  return (
    <div className="gc-open-hand">
      <small>{hand.length > 0 ? 'In hand' : 'Nothing in hand'}</small>
      {sortedFaces(hand).map((face, index) => (
        <ExplainedCard
          key={index}
          face={face}
          house={game.reference}
          label={`In the hand of ${owner}: ${CARD_NAMES[face]}`}
          note="No other country could see this."
        />
      ))}
    </div>
  );
}

function noteOn(face: Asset | null, down: boolean): string {
  if (!face) return 'A Nuke or Money. A Spy or an Inspection can flip it.';
  if (down) return 'Only its owner knows what this is. Nothing can destroy it until it is flipped.';
  return `Everyone can see it. It still scores, unless it is lost to ${face === 'nuke' ? 'Sanctions' : 'Economic Failure'}.`;
}

function HandSize({ game, seat, country }: { game: Props; seat: Seat; country: CountryView }): ReactNode {
  const title = country.inUnrest ? 'In civil unrest' : `${plural(country.handSize, 'card')} in hand`;
  const detail = country.inUnrest
    ? `This country lost its hand, and draws ${DRAW_AFTER_UNREST} cards on its next turn.`
    : 'Cards in hand are secret, and score nothing.';
  return (
    <Explain className="gc-fact inline-row" title={title} detail={<p>{detail}</p>}>
      <span className="gc-held" data-place={`hand:${seat}`}>
        {country.inUnrest ? <Glyph of={uprising} /> : <Card face={null} house={game.reference} />}
      </span>
      {country.inUnrest ? 'Unrest' : country.handSize}
      {!country.inUnrest && <span className="visually-hidden"> in hand</span>}
    </Explain>
  );
}

function Points({ game, seat, known }: { game: Props; seat: Seat; known: readonly (Asset | null)[] }): ReactNode {
  const { result } = game.view.public;
  const holding = holdingOf(known);
  const secret = count(known, (card) => card === null);
  const goingSecond = pointsForGoingSecond(seat, game.view.public, game.reference);
  const total = result ? at(result.scores, seat).total : faceValue(holding, game.reference) + goingSecond;
  const detail = result ? (
    <Sum terms={scoreTerms(result, seat, game.reference)} total={total} />
  ) : (
    <>
      <Sum terms={holdingTerms(holding, goingSecond, game.reference)} total={total} />
      <p className="muted">
        {secret > 0 && `That leaves out ${plural(secret, 'secret card')}. `}
        At the end the most Nukes earn {MOST_NUKES_BONUS} more, and the most Money {MOST_MONEY_BONUS}.
      </p>
    </>
  );
  return (
    <Explain className="gc-fact inline-row" title={secret > 0 ? 'Points on show' : 'Points'} detail={detail}>
      {total}
      {secret > 0 && '+?'} <small>pts</small>
    </Explain>
  );
}
