import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { useKept } from '../../../../../client/kit/kept.ts';
import { count } from '../../../../../engine/lists.ts';
import { percent } from '../../../../../engine/words.ts';
import { submissionOf } from '../../../../../megagame/ui/fields.tsx';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { hasBegun, hasEnded } from '../../../phases.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { ChangeSheet } from '../../../ui/parts/fields.tsx';
import type { ModuleConsole } from '../../../ui/parts/module.tsx';
import { type Props, useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { isTimeToJudge } from '../public/progress.ts';
import type { ObjectiveView } from '../public/types.ts';

const TITLE = 'Objectives to rule on';
const VERDICTS = [
  ['Met', 100],
  ['Not met', 0],
] as const;

export const objectivesConsole: ModuleConsole = {
  desk: {
    title: 'Objectives',
    when: (props) => inWords(props).length > 0,
    waiting: (props) => (isTimeToJudge(props.view.public) ? unruled(inWords(props)) : 0),
    Panel: Verdicts,
  },
  Prelude: () => isTimeToJudge(useFacts().board) && <Verdicts />,
};

function inWords({ view }: Props): ObjectiveView[] {
  const teams = Object.values(view.facilitator?.teams ?? {});
  return teams.flatMap(({ objectives }) => objectives.filter(({ goal }) => goal.type === 'words'));
}

function unruled(objectives: ObjectiveView[]): number {
  return count(objectives, ({ ruled }) => ruled === undefined);
}

function Verdicts(): ReactNode {
  const objectives = inWords(useSeat());
  if (objectives.length === 0) return null;
  const left = unruled(objectives);
  return (
    <Panel title={TITLE} icon={<Gavel size={18} />} aside={<Tag tone={left ? 'warn' : 'good'}>{left} left</Tag>}>
      <p className="muted">
        These are words alone. Rule at any time, and again if things change. The last round cannot be published until
        each has a ruling.
      </p>
      <ul className="plain-list mg-rows">
        {objectives.map((objective) => (
          <Verdict key={objective.id} objective={objective} />
        ))}
      </ul>
    </Panel>
  );
}

function Verdict({ objective: { id, team, title, goal, ruled } }: { objective: ObjectiveView }): ReactNode {
  const { board, names } = useFacts();
  const decision = useDecision('console');
  const [isOpen, setOpen] = useKept(`judging ${id}`, false);
  const label = `${names.team(team)}: ${title}`;
  return (
    <li className="mg-request" aria-label={label}>
      <p className="mg-wrap">
        <TeamBadge team={team} /> <b>{title}</b>
        {ruled !== undefined && <Tag tone={ruled > 0 ? 'good' : 'danger'}>Ruled {percent(ruled)}</Tag>}
      </p>
      <blockquote>{goal.type === 'words' && goal.text}</blockquote>
      {decision && hasBegun(board) && !hasEnded(board) && (
        <div className="actions">
          {VERDICTS.map(([word, score]) => (
            <SendButton
              key={word}
              disabled={ruled === score / 100}
              onClick={() => decision.act({ type: 'judge', objective: id, percent: score, reason: `${word}.` })}
            >
              {word}
            </SendButton>
          ))}
          <Button onClick={() => setOpen(true)}>In part…</Button>
        </div>
      )}
      {decision && isOpen && (
        <ChangeSheet
          change={{
            name: `verdict on ${id}`,
            title: label,
            label: 'Percent met',
            value: Math.round(100 * (ruled ?? 0)),
            limits: [0, 100],
            note: 'The team reads your reason.',
          }}
          submission={(score, reason) =>
            submissionOf(decision, { type: 'judge', objective: id, percent: score, reason })
          }
          onClose={() => setOpen(false)}
        />
      )}
    </li>
  );
}
