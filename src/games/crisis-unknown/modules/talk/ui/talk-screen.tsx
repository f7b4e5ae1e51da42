import { Speech, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { plural } from '../../../../../engine/words.ts';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { teamsOf } from '../../../public/board.ts';
import type { TeamId } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { TeamPicker } from '../../../ui/parts/pickers.tsx';
import { useDecisions, useTeam } from '../../../ui/parts/seat.tsx';
import { Emblem } from '../../../ui/parts/team.tsx';
import { Proposals } from '../../trade/ui/index.tsx';
import type { Message } from '../public/messages.ts';
import { AutopilotPlans } from './guidance.tsx';
import { useConversation } from './opened.ts';
import { useThreads, wordsOf } from './threads.ts';

export function TalkScreen(): ReactNode {
  const { board, events, say } = useFacts();
  const { id } = useTeam();
  const [, talkTo] = useConversation();
  const threads = useThreads();
  const waiting = useDecisions('question').length;
  const latest = [...threads]
    .flatMap(([team, thread]) =>
      thread.slice(-1).map((message) => ({ team, message, at: events.lastIndexOf(message) })),
    )
    .sort((a, b) => b.at - a.at);
  const strangers = teamsOf(board).filter((team) => team !== id && !threads.has(team));
  const kinds = [
    [say`Nations`, strangers.filter((team) => board.nations.includes(team))],
    [say`Corporations`, strangers.filter((team) => board.corporations.includes(team))],
  ] as const;
  return (
    <>
      <Prompt
        title={waiting > 0 ? `${plural(waiting, 'question')} for your team` : 'Talk to any team'}
        detail={waiting > 0 ? 'You need not answer.' : 'Ask what it wants, and what it thinks of you.'}
      />
      <div className="mg-page">
        <AutopilotPlans />
        <Proposals />
        <div className="mg-columns">
          {latest.length > 0 && (
            <Panel title="Conversations" icon={<Speech size={18} />}>
              <ul className="plain-list cu-threads">
                {latest.map(({ team, message }) => (
                  <Thread key={team} team={team} latest={message} onOpen={() => talkTo(team)} />
                ))}
              </ul>
            </Panel>
          )}
          {strangers.length > 0 && (
            <Panel title="Start a conversation" icon={<Users size={18} />}>
              {kinds.map(
                ([label, teams]) =>
                  teams.length > 0 && (
                    <TeamPicker key={label} label={label} options={teams} value={null} onChange={talkTo} />
                  ),
              )}
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}

function Thread({ team, latest, onOpen }: { team: TeamId; latest: Message; onOpen(): void }): ReactNode {
  const { names } = useFacts();
  const isAsking = useDecisions('question').some(({ ask }) => ask.query.from === team);
  const isWarning = latest.type === 'said' && latest.from === team && latest.remark.type === 'warning';
  return (
    <li>
      <button type="button" onClick={onOpen}>
        <Emblem team={team} />
        <strong className="ellipsis">
          <bdi>{names.team(team)}</bdi>
        </strong>
        {isAsking || isWarning ? (
          <Tag tone={isAsking ? 'accent' : 'danger'}>{isAsking ? 'Question' : 'Warning'}</Tag>
        ) : (
          <small className="muted">Round {latest.round}</small>
        )}
        <span className="muted">
          {latest.from === team ? '' : 'You: '}“{wordsOf(latest, names)}”
        </span>
      </button>
    </li>
  );
}
