import './trade.css';
import { Coins, Handshake, Megaphone, Stamp, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Explain } from '../../../../../client/kit/explain.tsx';
import { listed, plural } from '../../../../../engine/words.ts';
import { Notice, Tag, type Tone } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { BACKING_NAMES, BACKINGS } from '../../../../partnerships/public/cards.ts';
import { get } from '../../../public/lookup.ts';
import type { Goods } from '../../../public/views.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { type Open, useTeam } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { backingText } from '../../cards/ui/index.tsx';
import { Reputation } from '../../relations/ui/index.tsx';
import { describePledge } from '../public/terms.ts';
import type { Offer, Pledge } from '../public/types.ts';
import { isContract } from './pledges.ts';

const STATUSES: Record<Offer['status'], { text: string; tone?: Tone }> = {
  open: { text: 'Waiting', tone: 'warn' },
  accepted: { text: 'Accepted', tone: 'good' },
  declined: { text: 'Declined', tone: 'danger' },
  withdrawn: { text: 'Withdrawn' },
};

export function GoodsList({ goods, pledges = [] }: { goods: Goods; pledges?: readonly Pledge[] }): ReactNode {
  const { board, reference, names } = useFacts();
  const items = [
    goods.capital > 0 && (
      <>
        <Coins size={14} /> {goods.capital} Capital
      </>
    ),
    goods.supportCards > 0 && (
      <>
        <Megaphone size={14} /> {plural(goods.supportCards, 'Support card')}
      </>
    ),
    ...goods.events.map((id, index) => (
      <Explain key={index} title={names.card(id)} detail={<Effects effects={get(reference.events, id).effects} />}>
        <Zap size={14} /> {names.card(id)}
      </Explain>
    )),
    ...BACKINGS.filter((backing) => goods.backing[backing] > 0).map((backing) => (
      <Explain key={backing} title={`${BACKING_NAMES[backing]} backing`} detail={backingText(board, backing)}>
        <Stamp size={14} /> {goods.backing[backing]} {BACKING_NAMES[backing]} backing
      </Explain>
    )),
    ...pledges.map((pledge, index) => (
      <span key={index}>
        <Handshake size={14} /> A promise of {describePledge(pledge, names)}
      </span>
    )),
  ].filter(Boolean);
  return (
    <ul className="plain-list cu-goods wrap">
      {(items.length > 0 ? items : ['Nothing']).map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}

/** An offer from this team's side of the table. */
export function OfferSlip({ offer, children }: { offer: Offer; children?: ReactNode }): ReactNode {
  const { names } = useFacts();
  const sent = offer.from === useTeam().id;
  const other = sent ? offer.to : offer.from;
  const [given, got] = sent ? [offer.give, offer.want] : [offer.want, offer.give];
  const { text, tone } = STATUSES[offer.status];
  return (
    <article className="cu-offer one-column" aria-label={`Offer ${sent ? 'to' : 'from'} ${names.the.team(other)}`}>
      <div className="mg-spread">
        <strong className="row">
          <span className="muted">{sent ? 'To' : 'From'}</span> <TeamBadge team={other} />
        </strong>
        <Tag tone={tone}>{offer.status === 'open' && !sent ? 'Your answer' : text}</Tag>
      </div>
      {offer.status === 'open' && got.pledges.length > 0 && <Reputation team={other} />}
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

export function IncomingOffer({ decision: { ask, act, refusal } }: { decision: Open<'offer'> }): ReactNode {
  const { names } = useFacts();
  const { id, promises } = useTeam();
  const barred = refusal({ type: 'answer', accept: true });
  const clashes = promises.filter(
    ({ by, to, pledge }) =>
      by === id &&
      to !== ask.offer.from &&
      pledge.type === 'contract' &&
      ask.offer.want.pledges.some((asked) => isContract(asked, pledge.area)),
  );
  return (
    <OfferSlip offer={ask.offer}>
      {barred && <Notice tone="warn">{barred}</Notice>}
      {clashes.length > 0 && (
        <Notice tone="warn">
          You have already promised that to {listed(clashes.map(({ to }) => names.the.team(to)))}.
        </Notice>
      )}
      <SendButton onClick={() => act({ type: 'answer', accept: false })}>Decline</SendButton>
      <SendButton tone="primary" disabled={barred !== undefined} onClick={() => act({ type: 'answer', accept: true })}>
        Accept
      </SendButton>
    </OfferSlip>
  );
}
