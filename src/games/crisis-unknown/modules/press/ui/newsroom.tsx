import { FileLock, Inbox, PenLine, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { sendKept } from '../../../../../client/kit/kept.ts';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { Confirm } from '../../../../../client/kit/sheet.tsx';
import { capitalised, plural } from '../../../../../engine/words.ts';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { teamOf } from '../../../public/board.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor } from '../../../ui/parts/kept.ts';
import { TeamPicker } from '../../../ui/parts/pickers.tsx';
import { type Open, useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { denialOf, describeCost, describeSecret, isPrintable } from '../public/stories.ts';
import type { Leak, NewsroomAsk, Tip } from '../public/types.ts';
import { CopyField } from './copy-field.tsx';
import { useNewsdesk } from './use-newsdesk.ts';

type Desk = { decision: Open<'newsroom'> };

export function Newsroom(): ReactNode {
  const decision = useDecision('newsroom');
  const { leaks, tips } = useNewsdesk();
  const { names } = useFacts();
  const choosing = decision !== undefined && decision.ask.beats.length > 0;
  return (
    <>
      <Prompt {...promptFor(decision?.ask, names.the.team)} />
      <div className="mg-page">
        <div className="mg-columns">
          <div className="mg-stack">
            {choosing && <Beat decision={decision} />}
            <Leaks leaks={leaks} />
          </div>
          <div className="mg-stack">
            {decision && <Write decision={decision} />}
            <Tips tips={tips} />
          </div>
        </div>
      </div>
    </>
  );
}

function promptFor(ask: NewsroomAsk | undefined, the: (team: string) => string): Parameters<typeof Prompt>[0] {
  if (!ask) return { title: 'The presses are stopped', detail: 'The facilitators are about to publish the results.' };
  if (ask.beats.length > 0) {
    if (ask.beat) return { title: `You are digging into ${the(ask.beat)}`, detail: 'Walk the hall, and listen.' };
    return { title: 'Choose your beat', detail: 'This round’s leak will come from that team.', yours: true };
  }
  if (ask.leaks.every(({ barred }) => barred)) return { title: 'Work the hall', detail: 'Write up what you hear.' };
  return { title: 'Print a leak, or sit on it', detail: 'You may make one exposé a round.', yours: true };
}

function Beat({ decision }: Desk): ReactNode {
  const { board } = useFacts();
  return (
    <Panel title="Your beat" icon={<Search size={18} />}>
      <TeamPicker
        label="Dig into"
        options={decision.ask.beats}
        value={decision.ask.beat}
        onChange={(team) => decision.act({ type: 'dig', team })}
        note={(team) => denialOf(board, team) && 'A denial stands'}
      />
    </Panel>
  );
}

/** Those that can no longer be printed are folded away. */
function Leaks({ leaks }: { leaks: readonly Leak[] }): ReactNode {
  const { round } = useFacts().board;
  const cards = (live: boolean): ReactNode[] =>
    leaks
      .flatMap((leak, index) =>
        isPrintable(leak, round) === live ? <LeakCard key={index} index={index} leak={leak} /> : [],
      )
      .reverse();
  const [live, filed] = [cards(true), cards(false)];
  return (
    <Panel title="Your leaks" icon={<FileLock size={18} />}>
      {live.length === 0 ? <p className="muted">One true secret reaches you as each round’s Play begins.</p> : live}
      {filed.length > 0 && (
        <details className="cu-press-desk">
          <summary>{plural(filed.length, 'earlier leak')}</summary>
          <div className="mg-stack">{filed}</div>
        </details>
      )}
    </Panel>
  );
}

function LeakCard({ index, leak }: { index: number; leak: Leak }): ReactNode {
  const { round, secret, printed } = leak;
  const { board, names, say } = useFacts();
  const { sending } = useSeat();
  const decision = useDecision('newsroom');
  const [asking, setAsking] = useState(false);
  const open = decision?.ask.leaks.find((one) => one.leak === index);
  const { kind } = teamOf(board, secret.team);
  const keeps = round === board.round && round < board.rounds ? 'Good for next round too' : 'Last round to print it';
  const status = isPrintable(leak, board.round) ? keeps : printed ? 'Printed' : 'Stale';
  return (
    <div className="cu-press-leak one-column">
      <p className="mg-spread">
        <TeamBadge team={secret.team} /> <Tag tone={open && 'accent'}>{status}</Tag>
      </p>
      <p className="cu-press-cable">{describeSecret(secret, names)}</p>
      {open?.barred && <p className="muted">{open.barred}</p>}
      {open && !open.barred && (
        <Button tone="primary" disabled={sending} onClick={() => setAsking(true)}>
          Expose {names.the.team(secret.team)}
        </Button>
      )}
      {asking && (
        <Confirm
          title="Print it as a verified exposé?"
          verb="Print it"
          onConfirm={() => decision?.act({ type: 'expose', leak: index })}
          onClose={() => setAsking(false)}
        >
          Everyone will read it, word for word. {capitalised(names.the.team(secret.team))} loses{' '}
          {describeCost(kind, 'exposed', say)} at once
          {denialOf(board, secret.team) && `, and ${describeCost(kind, 'disproved', say)} for its denial`}, and may
          reply.
        </Confirm>
      )}
    </div>
  );
}

function Write({ decision }: Desk): ReactNode {
  const { sending, seat } = useSeat();
  const [text, setText] = useKeptFor('game', `${seat}:story`, '');
  const action = { type: 'run-story', text: text.trim() } as const;
  const refusal = decision.refusal(action);
  return (
    <Panel title="Write a story" icon={<PenLine size={18} />} aside={<Tag>{decision.ask.articlesLeft} left</Tag>}>
      <CopyField label="Your story" value={text} onChange={setText} />
      <p className="muted">{refusal ?? 'It goes to the projector and every phone, marked as unverified.'}</p>
      <Button
        disabled={sending || refusal !== undefined || action.text === ''}
        onClick={() => sendKept(text, setText, () => decision.act(action))}
      >
        Publish the story
      </Button>
    </Panel>
  );
}

export function Tips({ tips, title = 'Tips' }: { tips: readonly Tip[]; title?: string }): ReactNode {
  const { names } = useFacts();
  const { name } = useSeat();
  return (
    <Panel title={title} icon={<Inbox size={18} />}>
      {tips.length === 0 && <p className="muted">None yet. Any player can send one, from World › Press.</p>}
      <ul className="plain-list mg-rows cu-press-tips">
        {[...tips.entries()].reverse().map(([index, { round, about, text, from }]) => (
          <li key={index}>
            <p className="muted">
              Round {round} · {from ? `${name(from.seat)}, ${names.team(from.team)}` : 'Anonymous'}
            </p>
            <p>
              {about && <strong>Look into {names.the.team(about)}. </strong>}
              {text !== '' && <bdi>“{text}”</bdi>}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
