import './boardroom.css';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Button } from '../../../client/kit/button.tsx';
import { classes } from '../../../client/kit/classes.ts';
import type { Deadline } from '../../../client/kit/contract.ts';
import { Explain } from '../../../client/kit/explain.tsx';
import { useKept } from '../../../client/kit/kept.ts';
import { Marks } from '../../../client/kit/marks.tsx';
import { Prompt } from '../../../client/kit/prompt.tsx';
import { plural } from '../../../engine/words.ts';
import { BACKING_NAMES, type Backing, backingOf, positionName, tacticOf } from '../public/cards.ts';
import {
  type Action,
  type Ask,
  CORPORATION,
  type Event,
  type PublicView,
  partnerOf,
  type SeatView,
  type Secrets,
  type Side,
} from '../public/types.ts';
import { BackingChip } from './cards.tsx';
import { followPieces, lastTouches, pileTouches } from './pieces.ts';
import { extend, instruction, type PlayPlan, type Target } from './plan.ts';
import { Slot } from './slot.tsx';

/** One table of Partnerships, whether it stands alone or is part of a larger game. */
export interface BoardroomProps {
  table: PublicView;
  /** A spectator has none. */
  own: SeatView | undefined;
  secrets?: Secrets | undefined;
  /** This table's events since its deal. */
  events: readonly Event[];
  ask: Ask | undefined;
  deadline: Deadline | undefined;
  sending: boolean;
  name(side: Side): string;
  nameplate(side: Side): ReactNode;
  /** What the two kinds of side are called, where a scenario has its own words. */
  kinds?: { corporation: string; nation: string };
  onAct(action: Action): unknown;
}

export function Boardroom(props: BoardroomProps): ReactNode {
  const { table, own, secrets, events, ask, sending, onAct } = props;
  const known = (secrets ?? own ?? table).known;
  const pieces = useMemo(() => followPieces(events), [events]);
  const touches = lastTouches(events);
  const piles = pileTouches(events);
  const during = ask?.type === 'play' ? `${table.turn}:${ask.hand}` : undefined;
  // A play is made at its last tap, so a plan is never a move for the server to hold.
  const [kept, keep] = useKept<{ during?: string | undefined; plan?: PlayPlan | undefined }>(
    `partnerships:${own?.side}`,
    {},
  );
  const plan = kept.during === during ? kept.plan : undefined;
  // It names cards, and the device may be passed on.
  useEffect(() => {
    if (own && kept.during !== undefined && kept.during !== during) keep(undefined);
  });
  const setPlan = (next: PlayPlan | undefined): void => keep({ during, plan: next });
  const aimAt = (target: Target): (() => void) | undefined => {
    const next = plan && !sending ? extend(plan, target) : undefined;
    return next && ((): unknown => ('type' in next ? onAct(next) : setPlan(next)));
  };
  const near = own?.side ?? CORPORATION;
  const hand = (side: Side): ReactNode =>
    known.hands[side].map((face, index) => {
      const playable = face && side === own?.side && ask?.type === 'play' && !sending;
      const chosen = side === own?.side && plan?.card === face;
      return (
        <Slot
          key={pieces.hands[side][index]?.number}
          piece={pieces.hands[side][index]}
          label={side === own?.side ? 'Your card' : `${props.name(side)}’s card`}
          face={face}
          up={side === own?.side || secrets !== undefined}
          chosen={chosen}
          quiet={plan !== undefined}
          onTap={playable ? () => setPlan(chosen ? undefined : { card: face }) : undefined}
        />
      );
    });

  const place = (side: Side): ReactNode => (
    <section
      className={classes('pt-side spread', side === own?.side ? 'pt-near' : 'pt-far')}
      aria-label={`${props.name(side)}’s side`}
    >
      <Nameplate {...props} side={side} />
      <div className="pt-hand">{hand(side)}</div>
    </section>
  );

  return (
    <>
      <TurnPrompt {...props} plan={plan} />
      <div className="pt-room column">
        {place(partnerOf(near))}
        <div className="pt-felt">
          <section className="pt-negotiation" aria-label="The negotiation">
            {known.negotiation.map((face, index) => (
              <div key={positionName(index)}>
                <b className="pt-letter">{positionName(index)}</b>
                <Slot
                  key={pieces.negotiation[index]?.number}
                  piece={pieces.negotiation[index]}
                  label={`Position ${positionName(index)}`}
                  face={face}
                  up={table.result !== null || (table.active === own?.side && table.looking.includes(index))}
                  chosen={plan?.position === index}
                  onTap={aimAt({ on: 'negotiation', index })}
                />
                <span className="pt-touch">{touches.get(index)}</span>
              </div>
            ))}
          </section>
          <div className="pt-piles">
            <section className="pt-deck" aria-label="The deck">
              <DeckCount table={table} />
              {table.deck > 0 && (
                <Slot
                  key={pieces.deckTop.number}
                  piece={pieces.deckTop}
                  label="Top of the deck"
                  face={known.deckTop}
                  up={false}
                  onTap={aimAt({ on: 'deck' })}
                />
              )}
              <Marks className="pt-marks" marks={piles.deck} />
            </section>
            <section aria-label="The discard pile">
              <p className="eyebrow">Discards</p>
              <div className="pt-discards">
                {known.discards.map((face, index) => (
                  <Slot
                    key={pieces.discards[index]?.number}
                    piece={pieces.discards[index]}
                    label={`Discard ${index + 1}`}
                    face={face}
                    up={table.faceUp[index] === true}
                    onTap={aimAt({ on: 'discards', index })}
                  />
                ))}
                {plan && tacticOf(plan.card) === 'exchange' && (
                  <Slot
                    label="The card that you are playing"
                    face={plan.card}
                    up
                    onTap={aimAt({ on: 'discards', index: known.discards.length })}
                  />
                )}
              </div>
              <Marks className="pt-marks" marks={piles.discards} />
            </section>
          </div>
        </div>
        {place(near)}
      </div>
    </>
  );
}

function TurnPrompt(props: BoardroomProps & { plan: PlayPlan | undefined }): ReactNode {
  const { table, own, ask, plan, deadline, sending, name, onAct } = props;
  if (table.result) return <Prompt title={table.result.won ? 'The deal is struck' : 'The deal falls through'} />;
  const last = table.deck <= 1 ? ', the last' : '';
  if (!ask) {
    const detail = own ? 'Watch what they place and remove: it shows what they need.' : undefined;
    return <Prompt title={`${name(table.active)}’s turn${last}`} detail={detail} deadline={deadline} />;
  }
  if (ask.type === 'play')
    return <Prompt yours title={`Your turn${last}`} detail={instruction(plan)} deadline={deadline} />;
  const answer = (type: 'keep' | 'replace', label: string): ReactNode => (
    <Button tone={type === 'keep' ? 'primary' : undefined} disabled={sending} onClick={() => onAct({ type })}>
      {label}
    </Button>
  );
  if (ask.type === 'glance') {
    return (
      <Prompt yours title="Remember these" detail="You will not be shown them again." deadline={deadline}>
        {answer('keep', 'Put them back')}
      </Prompt>
    );
  }
  const title = `${positionName(ask.position)} is ${BACKING_NAMES[backingOf(ask.face)]}`;
  return (
    <Prompt yours title={title} detail={table.deck > 1 ? 'Replacing it costs a turn.' : 'Keep it?'} deadline={deadline}>
      {answer('keep', 'Keep')}
      {answer('replace', 'Replace')}
    </Prompt>
  );
}

const KINDS = { corporation: 'Corporation', nation: 'Nation' };

function Nameplate({
  table,
  own,
  secrets,
  side,
  nameplate,
  kinds = KINDS,
}: BoardroomProps & { side: Side }): ReactNode {
  const requirement: Backing | undefined =
    side === own?.side ? own.requirement : (secrets ?? table.result)?.requirements[side];
  return (
    <div className={classes('pt-nameplate one-column', table.active === side && !table.result && 'is-active')}>
      <div>
        <p className="eyebrow">{side === CORPORATION ? kinds.corporation : kinds.nation}</p>
        <strong>{nameplate(side)}</strong>
      </div>
      <p className="pt-needs">
        {side === own?.side ? 'You need' : 'Needs'} {requirement && 'two '}
        {requirement ? (
          <BackingChip backing={requirement} />
        ) : (
          <span className="pt-chip pt-secret inline-row">a secret pair</span>
        )}
      </p>
    </div>
  );
}

function DeckCount({ table }: { table: PublicView }): ReactNode {
  const left = Math.max(0, table.deck - 1);
  const detail = (
    <p>
      Each turn draws a card, and the game ends after a turn that leaves one or none. So {plural(left, 'more turn')} can
      follow this one, less one for each card that is replaced.
    </p>
  );
  return (
    <Explain className="eyebrow" title={`${plural(table.deck, 'card')} in the deck`} detail={detail}>
      Deck {table.deck}
    </Explain>
  );
}
