import { hasEnded } from '../../../phases.ts';
import './objectives.css';
import { Circle, CircleCheck, PiggyBank } from 'lucide-react';
import type { ReactNode } from 'react';
import { percent, plural } from '../../../../../engine/words.ts';
import { Tag } from '../../../../../megagame/ui/panel.tsx';
import { figure } from '../../../public/numbers.ts';
import type { Goal } from '../../../public/vocabulary.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Meter } from '../../../ui/parts/figure.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { describeScore, progressOf } from '../public/progress.ts';
import type { ObjectiveView } from '../public/types.ts';

const KINDS: Record<Goal['type'], string> = {
  'all-or-nothing': 'All or nothing',
  degrees: 'Part of the target scores in part',
  rounds: 'Counted as each round ends',
  choice: 'A choice to declare',
  words: 'A facilitator rules on it',
  bets: 'Bets on other teams',
};

/** A target that is a ceiling would read wrongly as a fraction. */
function tally(value: number, target: number, met: boolean): string {
  return met === value >= target ? `${figure(value)}/${figure(target)}` : `now ${figure(value)}`;
}

export function ObjectiveCard({ objective, children }: { objective: ObjectiveView; children?: ReactNode }): ReactNode {
  const { board, reference } = useFacts();
  const { title, goal, rival, contest, banked, excused } = objective;
  const { completion, parts } = progressOf(objective, board, reference);
  const tone = completion === 1 ? 'good' : 'accent';
  const anyOne = 'condition' in goal && goal.condition.type === 'any';
  return (
    <article className="cu-objective one-column framed" data-tone={tone} aria-label={title}>
      <div className="mg-spread">
        <h3>{title}</h3>
        <b>{describeScore(objective)}</b>
      </div>
      <Meter label="Percent complete" value={Math.round(completion * 100)} max={100} tone={tone} />
      <p className="mg-wrap muted">
        {objective.public ? <Tag tone="warn">Public</Tag> : <Tag>Secret</Tag>}
        {objective.unscored ? 'There is no facilitator to rule on it' : KINDS[goal.type]}
        {anyOne && ', by any one of these'}.
        {rival && (
          <span>
            Against <TeamBadge team={rival} />
          </span>
        )}
        {contest && !rival && <span>Another team is secretly after the same prize.</span>}
      </p>
      {goal.type === 'words' && <p>{goal.text}</p>}
      <ul className="plain-list cu-parts">
        {parts.map(({ text, value, target, met }) => (
          <li key={text} className={met ? 'is-met' : undefined}>
            {met ? <CircleCheck size={15} role="img" aria-hidden={false} aria-label="Met" /> : <Circle size={15} />}
            <span>{text}</span>
            <b>{tally(value, target, met)}</b>
          </li>
        ))}
      </ul>
      {banked !== undefined && !(hasEnded(board) && banked < completion) && (
        <p className="muted">
          <PiggyBank size={14} /> {percent(banked)} is banked from earlier rounds, and cannot be lost.
        </p>
      )}
      {excused !== undefined && (
        <p className="muted">The target allows for {plural(excused, 'round')} with a city in ruins.</p>
      )}
      {children}
    </article>
  );
}
