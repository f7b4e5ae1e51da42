import { Handshake, Inbox, Plus, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { capitalised, plural } from '../../../../../engine/words.ts';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { carriesOver } from '../../../phases.ts';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useOpened } from '../../../ui/parts/kept.ts';
import { useDecision, useDecisions, useTeam } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { IncomingAccords } from '../../initiatives/ui/index.tsx';
import { lastRoundOf, wordedPromises } from '../public/pledges.ts';
import { describePledge } from '../public/terms.ts';
import type { Offer } from '../public/types.ts';
import { Composer } from './composer.tsx';
import { IncomingOffer } from './incoming.tsx';
import { GoodsList, OfferSlip } from './offer.tsx';
import { Proposals } from './proposals.tsx';

export function Trades(): ReactNode {
  const { goods } = useTeam();
  const desk = useDecision('desk');
  const waiting = useDecisions('offer').length + useDecisions('accord').length;
  const [composing, setComposing] = useOpened('offer');
  const lasting = carriesOver(useFacts().board)
    ? 'A new offer waits through the next phase.'
    : 'Offers lapse with the phase.';
  const title = waiting > 0 ? `${plural(waiting, 'offer')} to answer` : 'Trade with any team';
  return (
    <>
      <Prompt
        title={desk ? title : 'Trading is paused'}
        detail={desk ? lasting : 'It opens again with the next phase.'}
        yours={waiting > 0}
      >
        <Button tone="primary" disabled={!desk} onClick={() => setComposing(true)}>
          <Plus size={16} /> New offer
        </Button>
      </Prompt>
      <div className="mg-page">
        <div className="mg-wrap">
          <span className="eyebrow">You have</span>
          <GoodsList goods={desk?.ask.goods ?? goods} />
        </div>
        <Proposals />
        <IncomingAccords />
        <div className="mg-columns">
          <OpenOffers />
          <div className="mg-stack">
            <Promises />
            <SettledOffers />
          </div>
        </div>
      </div>
      {composing && <Composer onClose={() => setComposing(undefined)} />}
    </>
  );
}

/** With `partner`, only the dealings with that team, and nothing at all if there are none. */
export function OpenOffers({ partner }: { partner?: TeamId }): ReactNode {
  const { id, offers: all } = useTeam();
  const desk = useDecision('desk');
  const isShown = ({ from, to }: Offer): boolean => !partner || from === partner || to === partner;
  const offers = all.filter(isShown);
  const incoming = useDecisions('offer').filter(({ ask }) => isShown(ask.offer));
  const sent = offers.filter(({ from, status }) => from === id && status === 'open');
  const latest = latestAnswered(id, offers);
  const isBare = incoming.length + sent.length === 0 && !latest;
  if (partner && isBare) return null;
  return (
    <Panel title="On the table" icon={<Inbox size={18} />}>
      {incoming.map((decision) => (
        <IncomingOffer key={decision.id} decision={decision} />
      ))}
      {sent.map((offer) => (
        <OfferSlip key={offer.id} offer={offer}>
          <Button disabled={!desk} onClick={() => desk?.act({ type: 'withdraw', offer: offer.id })}>
            Withdraw
          </Button>
        </OfferSlip>
      ))}
      {latest && <OfferSlip key={latest.id} offer={latest} />}
      {isBare && <p className="muted">No offer is open. Talk first, then put the deal in writing here.</p>}
    </Panel>
  );
}

/** The team's last offer stays on the table once it is answered, unless a counter-offer has taken its place. */
function latestAnswered(team: TeamId, offers: readonly Offer[]): Offer | undefined {
  const last = offers.findLast(({ from }) => from === team);
  const isAnswered = last?.status === 'accepted' || last?.status === 'declined';
  return isAnswered && !offers.some(({ counters }) => counters === last.id) ? last : undefined;
}

function SettledOffers(): ReactNode {
  const { id, offers } = useTeam();
  const latest = latestAnswered(id, offers);
  const settled = offers.filter((offer) => offer.status !== 'open' && offer !== latest);
  if (settled.length === 0) return null;
  return (
    <Panel title="Settled in this phase" icon={<Send size={18} />}>
      {settled.toReversed().map((offer) => (
        <OfferSlip key={offer.id} offer={offer} />
      ))}
    </Panel>
  );
}

export function Promises(): ReactNode {
  const { board, names, events } = useFacts();
  const { id, promises: unjudged } = useTeam();
  const promises = [...unjudged, ...wordedPromises(events, id)];
  const judged = events.flatMap((event) =>
    event.type === 'promise' && [event.promise.by, event.promise.to].includes(id) ? event.promise : [],
  );
  const all = [...promises, ...judged.toReversed()];
  return (
    <Panel title="Promises" icon={<Handshake size={18} />}>
      {all.length === 0 && <p className="muted">None yet. A promise is recorded, but nothing makes a team keep it.</p>}
      <ul className="plain-list mg-rows cu-promises">
        {all.map(({ round, by, to, pledge, kept }, index) => (
          <li key={index} className="mg-spread">
            <div>
              {capitalised(describePledge(pledge, names))}
              <small>
                Round {round}, {by === id ? 'to' : 'from'} <TeamBadge team={by === id ? to : by} />
                {index < promises.length &&
                  (pledge.type === 'peace' || pledge.type === 'target') &&
                  `, until round ${lastRoundOf(board, { round })} ends`}
              </small>
            </div>
            {index < promises.length ? (
              <Tag tone="accent">{by === id ? 'You owe' : 'Owed to you'}</Tag>
            ) : kept === null ? (
              <Tag>Released</Tag>
            ) : (
              <Tag tone={kept ? 'good' : 'danger'}>{kept ? 'Kept' : 'Broken'}</Tag>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
