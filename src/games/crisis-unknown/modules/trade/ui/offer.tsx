import './trade.css';
import { Coins, Handshake, Megaphone, Stamp, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { plural } from '../../../../../engine/words.ts';
import { Tag, type Tone } from '../../../../../megagame/ui/panel.tsx';
import { BACKING_NAMES, BACKINGS } from '../../../../partnerships/public/cards.ts';
import { describeReason } from '../../../public/reasons.ts';
import type { Goods } from '../../../public/views.ts';
import { CardEffects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useTeam } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { backingText } from '../../cards/ui/index.tsx';
import { Reputation } from '../../relations/ui/index.tsx';
import { HOSTILE_ACTS } from '../public/hostility.ts';
import { describePledge } from '../public/terms.ts';
import type { Offer, Pledge } from '../public/types.ts';

const STATUSES: Record<Offer['status'], { text: string; tone?: Tone }> = {
  open: { text: 'Waiting', tone: 'warn' },
  accepted: { text: 'Accepted', tone: 'good' },
  declined: { text: 'Declined', tone: 'danger' },
  withdrawn: { text: 'Withdrawn' },
};
const COUNTERED: (typeof STATUSES)['declined'] = { text: 'Countered' };

export function GoodsList({ goods, pledges = [] }: { goods: Goods; pledges?: readonly Pledge[] }): ReactNode {
  const { board, names, say } = useFacts();
  const items = [
    goods.capital > 0 && (
      <>
        <Coins size={14} /> {say`${goods.capital} Capital`}
      </>
    ),
    goods.supportCards > 0 && (
      <>
        <Megaphone size={14} /> {plural(goods.supportCards, say`Support card`)}
      </>
    ),
    ...goods.events.map((id, index) => (
      <Explain key={index} title={names.card(id)} detail={<CardEffects card={id} />}>
        <Zap size={14} /> {names.card(id)}
      </Explain>
    )),
    ...BACKINGS.filter((backing) => goods.backing[backing] > 0).map((backing) => (
      <Explain key={backing} title={`${BACKING_NAMES[backing]} backing`} detail={backingText(board, backing, say)}>
        <Stamp size={14} /> {goods.backing[backing]} {BACKING_NAMES[backing]} backing
      </Explain>
    )),
    ...pledges.map((pledge, index) => <PledgeItem key={index} pledge={pledge} />),
  ].filter(Boolean);
  return (
    <ul className="plain-list cu-goods wrap">
      {(items.length > 0 ? items : ['Nothing']).map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}

function PledgeItem({ pledge }: { pledge: Pledge }): ReactNode {
  const { names, say } = useFacts();
  const title = `A promise of ${describePledge(pledge, names)}`;
  const label = (
    <>
      <Handshake size={14} /> {title}
    </>
  );
  if (pledge.type !== 'peace' && pledge.type !== 'target') return <span>{label}</span>;
  const duty = pledge.type === 'peace' ? 'No hostile act against the other team' : 'One hostile act against that team';
  return (
    <Explain title={title} detail={<p>{say`${duty}, in this round or the next: ${HOSTILE_ACTS}.`}</p>}>
      {label}
    </Explain>
  );
}

/** Why an offer was declined, in the words of the team that declined it. */
export function Refusal({ offer: { from, reason } }: { offer: Offer }): ReactNode {
  const { names } = useFacts();
  return (
    reason && <blockquote className="cu-refusal">“{describeReason(reason, names, { listener: from })}”</blockquote>
  );
}

/** An offer from this team's side of the table. */
export function OfferSlip({ offer, children }: { offer: Offer; children?: ReactNode }): ReactNode {
  const { names } = useFacts();
  const { id, offers } = useTeam();
  const sent = offer.from === id;
  const other = sent ? offer.to : offer.from;
  const [given, got] = sent ? [offer.give, offer.want] : [offer.want, offer.give];
  const isCountered = offers.some(({ counters }) => counters === offer.id);
  const { text, tone } = isCountered ? COUNTERED : STATUSES[offer.status];
  const isAsked = offer.status === 'open' && !sent;
  const answered = isAsked ? offers.find((earlier) => earlier.id === offer.counters) : offer;
  return (
    <article className="cu-offer one-column" aria-label={`Offer ${sent ? 'to' : 'from'} ${names.the.team(other)}`}>
      <div className="mg-spread">
        <strong className="row">
          <span className="muted">{sent ? 'To' : 'From'}</span> <TeamBadge team={other} />
        </strong>
        <Tag tone={tone}>
          {offer.overtaken ? 'Contract taken' : !isAsked ? text : offer.counters ? 'Counter-offer' : 'To answer'}
        </Tag>
      </div>
      {offer.status === 'open' && got.pledges.length > 0 && <Reputation team={other} />}
      {answered && <Refusal offer={answered} />}
      <div className="cu-sides">
        <div>
          <span className="eyebrow">You get</span>
          <GoodsList {...got} />
        </div>
        <div>
          <span className="eyebrow">You give</span>
          <GoodsList {...given} />
        </div>
      </div>
      {children && <div className="actions">{children}</div>}
    </article>
  );
}
