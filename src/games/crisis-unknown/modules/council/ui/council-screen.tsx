import { FilePlus2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Countdown } from '../../../../../client/kit/countdown.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { plural } from '../../../../../engine/words.ts';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { total } from '../../../public/numbers.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Figure } from '../../../ui/parts/figure.tsx';
import { useKeptFor, useOpened } from '../../../ui/parts/kept.ts';
import { type Open, useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { Keys, Launch } from '../../map/ui/index.tsx';
import { handOf, movableCards, voteCards } from '../public/votes.ts';
import { Delegations, LastCount, Motions, PassedResolutions } from './chamber.tsx';
import { Proposal } from './proposal.tsx';
import { VoteCards } from './vote-card.tsx';

export function CouncilScreen(): ReactNode {
  const decision = useDecision('council');
  const proposal = useDecision('proposal');
  const proposer = decision?.ask.countedLater ? undefined : (decision ?? proposal);
  const launch = useDecision('launch');
  const requests = useSeat().view.team?.requests.filter(({ kind }) => kind === 'resolution') ?? [];
  const [proposing, setProposing] = useOpened('proposal');
  const [lifted, lift] = useKeptFor<string | null>('phase', 'lifted', null);
  const from = decision?.ask.motions.find(({ id, placed }) => id === lifted && placed > 0)?.id ?? null;
  const hasOpenMotion = (decision?.ask.motions.length ?? 0) > 0;
  const propose = proposer && (
    <Button className="cu-propose" disabled={!proposer.ask.mayPropose} onClick={() => setProposing(true)}>
      <FilePlus2 size={18} /> {proposer.ask.mayPropose ? 'Propose a resolution' : 'No proposal left this round'}
    </Button>
  );
  return (
    <>
      {decision && <Hand decision={decision} moving={from !== null} />}
      {proposal && <Prompt title="The agenda for Play" detail="Resolutions are proposed now, and voted on in Play." />}
      <div className="mg-page cu-desk">
        <div>
          {launch && (
            <Launch decision={launch} aside={launch.deadline && <Countdown deadline={launch.deadline} />}>
              It is cancelled unless you confirm it.
            </Launch>
          )}
          <Keys />
          {decision?.ask.countedLater && (
            <p className="muted">
              Votes are counted as Play ends. Your cards on a motion that falls go to another that you back.
            </p>
          )}
          {!hasOpenMotion && propose}
          <Motions
            controls={decision && (({ id }) => <Ballot decision={decision} motion={id} from={from} lift={lift} />)}
          />
          {requests.map(({ id, title }) => (
            <Notice key={id}>“{title}” is with the facilitators.</Notice>
          ))}
          {hasOpenMotion && propose}
        </div>
        <div>
          <Delegations />
          <LastCount />
          <PassedResolutions />
        </div>
      </div>
      {proposing && proposer && <Proposal decision={proposer} onClose={() => setProposing(undefined)} />}
    </>
  );
}

function Hand({ decision, moving }: { decision: Open<'council'>; moving: boolean }): ReactNode {
  const facts = useFacts();
  const sheet = useSeat().view.team?.nation?.sheet;
  const { nation, votes, securityVotes, motions, mayPropose } = decision.ask;
  const { ordinary, security } = handOf(facts.board, nation);
  const held = ordinary + security;
  const dealt = voteCards(facts, nation, sheet?.secondVote ?? false);
  const lines = [
    ...dealt,
    { label: 'Spent, gained or lost since', amount: votes - total(dealt) },
    { label: 'For security resolutions only', amount: securityVotes },
    { label: 'On open motions', amount: held - votes - securityVotes },
  ].filter(({ amount }) => amount !== 0);
  const detail = (
    <Figure title="Your vote cards, which expire with the round" lines={lines}>
      {plural(held, 'card')} in hand
    </Figure>
  );
  const title = (): string => {
    if (moving) return 'Move them where?';
    if (held === 0) return 'Your votes are cast';
    if (motions.length > 0) return 'Place your votes';
    return facts.board.council.motions.length > 0 ? 'Every motion has passed' : 'Nothing to vote on yet';
  };
  return (
    <Prompt yours={moving || (held > 0 && (motions.length > 0 || mayPropose))} title={title()} detail={detail}>
      <span className="cu-vote-hand">
        <VoteCards nation={nation} cards={ordinary} />
        <VoteCards nation={nation} cards={security} security />
      </span>
    </Prompt>
  );
}

interface BallotProps {
  decision: Open<'council'>;
  motion: string;
  /** The motion whose cards have been picked up. Null is the hand. */
  from: string | null;
  lift(motion: string | null): void;
}

function Ballot({ decision, motion, from, lift }: BallotProps): ReactNode {
  const { ask } = decision;
  const open = ask.motions.find(({ id }) => id === motion);
  if (!open) return null;
  const vote = (to: string | null, cards: number, label: string): ReactNode => (
    <SendButton
      key={label}
      tone={to === null ? undefined : 'primary'}
      onClick={async () => (await decision.act({ type: 'vote', from, to, cards })) && lift(null)}
    >
      {label}
    </SendButton>
  );
  const most = movableCards(ask, from, from === motion ? null : motion);
  const amounts = [...new Set([1, from === motion || open.short <= 0 ? most : Math.min(most, open.short)])].filter(
    (cards) => cards > 0 && cards <= most,
  );
  if (from === motion) {
    return (
      <div className="actions cu-ballot">
        <Button tone="quiet" onClick={() => lift(null)}>
          Leave
        </Button>
        {amounts.map((cards) => vote(null, cards, `Take back ${cards}`))}
      </div>
    );
  }
  const stuck = most === 0 && movableCards(ask, from, null) > 0;
  const verb = (cards: number): string =>
    cards === open.short && !ask.countedLater
      ? `Pass it with ${cards}`
      : from
        ? `Move ${cards} here`
        : `Place ${cards}`;
  return (
    <div className="actions cu-ballot hidden-if-empty">
      {stuck && <p className="muted">That card counts only on security resolutions.</p>}
      {from === null && open.placed > 0 && <Button onClick={() => lift(motion)}>Pick up</Button>}
      {amounts.map((cards) => vote(motion, cards, verb(cards)))}
    </div>
  );
}
