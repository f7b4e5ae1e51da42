import { ArrowRight, Handshake } from 'lucide-react';
import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Sheet } from '../../../../../client/kit/sheet.tsx';
import { capitalised } from '../../../../../engine/words.ts';
import { describeGoal } from '../../../public/describe-conditions.ts';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useDecision, useDecisions, useTeam } from '../../../ui/parts/seat.tsx';
import { Emblem, teamStyle } from '../../../ui/parts/team.tsx';
import { Composer, OpenOffers } from '../../trade/ui/index.tsx';
import type { Message } from '../public/messages.ts';
import type { Wish } from '../public/types.ts';
import { describeWish, wishesShown } from '../public/words.ts';
import { Answers } from './answers.tsx';
import { Questions } from './questions.tsx';
import { type Opening, openingFor } from './terms.ts';
import { useHasPeople, useThreads, wordsOf } from './threads.ts';

export function Conversation({ team, onClose }: { team: TeamId; onClose(): void }): ReactNode {
  const { board, names, reference } = useFacts();
  const desk = useDecision('desk');
  const thread = useThreads().get(team) ?? [];
  const question = useDecisions('question').find(({ ask }) => ask.query.from === team);
  const hasPeople = useHasPeople(team);
  const [offer, setOffer] = useState<{ opening?: Opening }>();
  const end = useRef<HTMLDivElement>(null);
  const dealings = useTeam()
    .offers.flatMap(({ from, to, status }) => (from === team || to === team ? status : []))
    .join();
  useEffect(() => {
    if ((thread.length > 0 || dealings) && !offer) end.current?.scrollIntoView({ block: 'end' });
  }, [thread.length, dealings, offer]);
  if (offer && desk) return <Composer to={team} {...offer} onClose={() => setOffer(undefined)} />;

  const aim = board.objectives.find((objective) => objective.team === team);
  const isWaiting = desk?.ask.talking.queries.some(({ to, answered }) => to === team && !answered);
  return (
    <Sheet title={`Talk to ${names.the.team(team)}`} onClose={onClose} stacked>
      <div className="cu-speaker" style={teamStyle(reference, team)}>
        <Emblem team={team} />
        <span className="eyebrow">{hasPeople ? 'Played by people' : 'On autopilot'}</span>
        {aim && (
          <p>
            <b>Public objective: {aim.title}.</b>{' '}
            <span className="muted">{describeGoal(aim.goal, names, { self: team })}</span>
          </p>
        )}
      </div>
      <div className="cu-messages" role="log" aria-label="What has been said" style={teamStyle(reference, team)}>
        {thread.map((message, index) => (
          <Fragment key={index}>
            {message.round !== thread[index - 1]?.round && <span className="eyebrow">Round {message.round}</span>}
            <Bubble
              message={message}
              wishes={wishesShown(message, thread.slice(0, index))}
              onGrant={(opening) => setOffer({ opening })}
            />
          </Fragment>
        ))}
        {isWaiting && (
          <p className="muted">
            {hasPeople ? 'They have your question, and need not answer. It may be quicker to go and ask.' : '…'}
          </p>
        )}
      </div>
      <OpenOffers partner={team} />
      {question && <Answers decision={question} />}
      <div ref={end} className="cu-prompts">
        <Questions team={team} />
        <Button tone="primary" disabled={!desk} onClick={() => setOffer({})}>
          <Handshake size={16} /> Propose a deal
        </Button>
        <small className="muted">What a team says binds nobody, and may be untrue.</small>
      </div>
    </Sheet>
  );
}

interface BubbleProps {
  message: Message;
  wishes: readonly Wish[];
  onGrant(opening: Opening): void;
}

function Bubble({ message, wishes, onGrant }: BubbleProps): ReactNode {
  const { board, names, say } = useFacts();
  const desk = useDecision('desk');
  const isOwn = message.from === useTeam().id;
  const remark = message.type === 'said' ? message.remark : undefined;
  return (
    <div className="cu-bubble" data-own={isOwn} data-kind={remark?.type}>
      <p>
        <span className="visually-hidden">{isOwn ? 'You' : capitalised(names.the.team(message.from))}: </span>
        {wordsOf(message, names)}
      </p>
      {wishes.map((wish, index) => {
        const opening =
          !isOwn && desk && message.round === board.round && openingFor(wish, desk.ask, message.from, say);
        const words = describeWish(wish, message.motions, names);
        return opening ? (
          <button key={index} type="button" className="cu-wish" onClick={() => onGrant(opening)}>
            {words} <ArrowRight size={16} />
          </button>
        ) : (
          <p key={index} className="cu-wish">
            {words}
          </p>
        );
      })}
    </div>
  );
}
