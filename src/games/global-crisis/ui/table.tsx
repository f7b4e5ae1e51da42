import './table.css';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { Flight, Sky } from '../../../client/kit/flight.tsx';
import { useFreshEvents } from '../../../client/kit/fresh.ts';
import { useHalfMade } from '../../../client/kit/half-made.ts';
import { Confirm } from '../../../client/kit/sheet.tsx';
import { range } from '../../../engine/lists.ts';
import { seatsAfter } from '../../../engine/seats.ts';
import type { Seat } from '../../../engine/types.ts';
import type { Face } from '../public/cards.ts';
import { waysToPlay, whyUnplayable } from '../public/moves.ts';
import type { Action, Event, GlobalCrisisPublic } from '../public/types.ts';
import { Card } from './cards.tsx';
import { Centre } from './centre.tsx';
import { Dossier } from './dossier.tsx';
import { countryOf, type Props } from './folder.tsx';
import { Hand } from './hand.tsx';
import { journeysOf } from './journeys.ts';
import { Naming } from './naming.tsx';
import { type AimAt, doubtAbout, extend, type HalfMade, type TargetPlan } from './plan.ts';
import { TurnPrompt } from './turn-prompt.tsx';

/** Long enough for Civil Unrest to scatter a large hand. */
const FRESH_MS = 2200;
/** The card of a place that holds only one. */
const LONE_CARD = ':scope:is(.gc-spot, .gc-wars > *, .gc-stack:not(.is-thick)) .gc-card';

export function Table(game: Props): ReactNode {
  return game.view.public.step.type === 'naming' ? <Naming game={game} /> : <Desk game={game} />;
}

function Desk({ game }: { game: Props }): ReactNode {
  const { view, reference: house, events, decisions, sending } = game;
  const { countries, step, result } = view.public;
  const [decision] = decisions;
  const ask = decision?.ask.type === 'name' ? undefined : decision?.ask;
  const fresh = useFreshEvents(events, FRESH_MS);
  const [halfMade = {}, setHalfMade] = useHalfMade<GlobalCrisisPublic, HalfMade>(game, decision);
  const { plan, unconfirmed } = halfMade;
  const doubt = ask && unconfirmed && doubtAbout(unconfirmed, ask, house);
  const card = plan?.card;
  const ways = useMemo(() => (ask && card ? waysToPlay(ask, card, house) : []), [ask, card, house]);

  const setPlan = (next?: TargetPlan): void => setHalfMade(next && { plan: next });
  const act = (action: Action): unknown => decision && game.act(decision.id, action);
  const attempt = (action: Action): unknown =>
    ask && doubtAbout(action, ask, house) ? setHalfMade({ plan, unconfirmed: action }) : act(action);
  const aimAt: AimAt = (target) => {
    const next = plan && !sending ? extend(plan, target, ways) : undefined;
    if (!next) return undefined;
    return 'type' in next ? () => attempt(next) : () => setPlan(next);
  };

  const desk = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (unconfirmed) return;
    if (plan) desk.current?.querySelector<HTMLElement>('.is-target')?.focus();
    else if (ask && document.activeElement === document.body) {
      desk.current?.querySelector<HTMLElement>('.gc-playable')?.focus({ preventScroll: true });
    }
  }, [plan, unconfirmed, ask]);

  const choosing = ask && {
    chosen: card,
    whyNot: (face: Face) => whyUnplayable(ask, face),
    onChoose: (face: Face) => setPlan(face === card ? undefined : { card: face, spots: [] }),
  };
  const waiting = {
    whyNot: () =>
      result ? 'Cards in hand score nothing.' : ask ? 'The free play comes first.' : 'It is not your turn.',
  };
  const dossier = (seat: Seat): ReactNode => (
    <Dossier key={seat} game={game} seat={seat} plan={plan} fresh={fresh} aimAt={aimAt} />
  );
  const own = view.seat;
  const others = own ? seatsAfter(own.seat, countries.length) : range(countries.length);
  const unrest = events.findLast((event) => event.type === 'incited');
  const free = step.type === 'free-play';

  return (
    <>
      <TurnPrompt
        game={game}
        ask={ask}
        plan={plan}
        onCancel={() => setPlan()}
        onPass={() => attempt({ type: 'pass' })}
      />
      <div ref={desk} className={classes('gc-desk column', !own && 'is-watched')} data-players={countries.length}>
        <div className="gc-rivals">{others.map(dossier)}</div>
        <Centre game={game} plan={plan} aimAt={aimAt} />
        {own && dossier(own.seat)}
        <div className="gc-hands hidden-if-empty">
          {free && unrest && (
            <Hand
              title={`Discarded by ${countryOf(game, unrest.target)}`}
              captioned
              place="spoils"
              className="gc-spoils"
              cards={step.cards}
              house={house}
              {...(choosing ?? { whyNot: () => `${countryOf(game, unrest.seat)} may play one of these.` })}
            />
          )}
          {own && (
            <Hand
              title="Your hand"
              place={`hand:${own.seat}`}
              className={free && 'is-aside'}
              cards={own.hand}
              house={house}
              {...((!free && choosing) || waiting)}
            />
          )}
        </div>
        <Flights game={game} fresh={fresh} />
      </div>
      {doubt && <Confirm {...doubt} onConfirm={() => act(unconfirmed)} onClose={() => setPlan()} />}
    </>
  );
}

function Flights({ game, fresh }: { game: Props; fresh: readonly Event[] }): ReactNode {
  return (
    <Sky key={game.events.length}>
      {journeysOf(fresh, game.view.public).map(({ face, from, to, announced }, order) => (
        <Flight key={order} from={from} to={to} via={announced ? 'war' : undefined} order={order} landsAs={LONE_CARD}>
          <Card face={face} house={game.reference} />
        </Flight>
      ))}
    </Sky>
  );
}
