import { Handshake, Plane, ScrollText, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../../../../client/kit/button.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { sum } from '../../../../../engine/lists.ts';
import { Panel, Tag, type Tone } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { pactBetween } from '../../../public/board.ts';
import { inForce } from '../../../public/numbers.ts';
import type { NationId } from '../../../public/terms.ts';
import { Amount } from '../../../ui/parts/amount.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Lines } from '../../../ui/parts/figure.tsx';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { airIn, ordersCost } from '../public/orders.ts';
import type { Pact } from '../public/types.ts';
import { airAdded, withAir } from './draft.ts';
import { useFate } from './fate.ts';
import { linesOf } from './order-words.ts';
import { useMapScreen } from './screen-state.ts';

const PACTS: Record<Pact['status'], [string, Tone]> = {
  offered: ['Offered', 'accent'],
  allied: ['Allied', 'good'],
  ending: ['Ending', 'warn'],
};

export function OrderList(): ReactNode {
  const { board, names, reference } = useFacts();
  const { plan, command } = useMapScreen();
  const fate = useFate();
  const lines = plan ? linesOf(plan.orders, names) : [];
  if (lines.length === 0) return null;
  const cost = command ? ordersCost(command.ask, command.orders, reference) : [];
  const isDraft = command && !board.daily;
  const status = <Tag tone={isDraft ? 'warn' : 'good'}>{isDraft ? 'Draft' : 'Sealed'}</Tag>;
  const title = command && board.daily ? `Your orders for pulse ${command.ask.pulse}` : 'Your orders';
  return (
    <Panel title={title} icon={<ScrollText size={18} />} aside={status}>
      <ul className="plain-list cu-ruled">
        {lines.map(({ text, cancel }) => (
          <li key={text} className="mg-spread">
            {text}
            {command && (
              <IconButton icon={X} size={18} label={`Cancel: ${text}`} onClick={() => command.write(cancel(command))} />
            )}
          </li>
        ))}
      </ul>
      {cost.length > 0 && <Lines lines={cost} />}
      {fate && <p className="muted">{fate.full}</p>}
    </Panel>
  );
}

export function AirPower(): ReactNode {
  const { board, names, say } = useFacts();
  const { command } = useMapScreen();
  if (!command) return null;
  const { ask, orders } = command;
  if (ask.air.cards + sum(Object.values(ask.air.placed)) === 0) return null;
  const inHand = ask.air.cards - sum(orders.air.map(({ cards }) => cards));
  return (
    <Panel title={say`Air power`} icon={<Plane size={18} />} aside={<Tag>{inHand} in hand</Tag>}>
      <p className="muted">
        A card adds {inForce(board, 'airBonus', ask.nation)} to one battle in a theater where you have a base or a
        carrier. Those that no attack uses defend it.
      </p>
      {ask.air.theaters.map((theater) => {
        const placed = airIn(ask.air.placed, theater);
        const cards = placed + airAdded(orders, theater);
        return (
          <Amount
            key={theater}
            label={say`Air power in ${names.theater(theater)}`}
            value={cards}
            min={placed}
            max={cards + inHand}
            onChange={(value) => command.write(withAir(orders, theater, value - placed))}
          >
            {names.theater(theater)}
          </Amount>
        );
      })}
    </Panel>
  );
}

/** Every pact in the world, and for a commander the way to make and end their own. */
export function Pacts(): ReactNode {
  const { board, names } = useFacts();
  const { view } = useSeat();
  const decision = useDecision('pacts');
  const [ending, setEnding] = useState<NationId>();
  const own = decision && view.team?.id;
  const others = board.map.pacts.filter(({ nations }) => !own || !nations.includes(own));
  if (!own && others.length === 0) return null;
  const status = (pact: Pact | undefined): ReactNode =>
    pact && <Tag tone={PACTS[pact.status][1]}>{PACTS[pact.status][0]}</Tag>;
  const step = (nation: NationId): ReactNode => {
    const open = (['accept', 'offer', 'end'] as const).find((each) => decision?.ask[`${each}able`].includes(nation));
    const verb = open && { accept: 'Accept', offer: 'Offer', end: 'End' }[open];
    return (
      open && (
        <SendButton
          tone={open === 'accept' ? 'primary' : undefined}
          aria-label={`${verb} a pact with ${names.the.team(nation)}`}
          onClick={() => (open === 'end' ? setEnding(nation) : decision?.act({ type: 'pact', step: open, nation }))}
        >
          {verb}
        </SendButton>
      )
    );
  };
  return (
    <Panel title="Pacts" icon={<Handshake size={18} />}>
      <p className="muted">
        Allies defend together, cross each other’s bridges of ships, and cannot attack each other.
      </p>
      <ul className="plain-list cu-ruled cu-pacts">
        {own &&
          board.nations
            .filter((nation) => nation !== own)
            .map((nation) => (
              <li key={nation} className="row">
                <TeamBadge team={nation} /> {status(pactBetween(board, own, nation))} {step(nation)}
              </li>
            ))}
        {others.map((pact) => (
          <li key={pact.nations.join()} className="row">
            <span>{pact.nations.map(names.team).join(' and ')}</span> {status(pact)}
          </li>
        ))}
      </ul>
      {ending && decision && (
        <Confirm
          title={`End the pact with ${names.the.team(ending)}?`}
          verb="End the pact"
          onConfirm={() => decision.act({ type: 'pact', step: 'end', nation: ending })}
          onClose={() => setEnding(undefined)}
        >
          Everyone is told at once. An alliance holds until this round is over.
        </Confirm>
      )}
    </Panel>
  );
}
