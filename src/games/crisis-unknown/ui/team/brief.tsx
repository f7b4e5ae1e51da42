import { Bullets, Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import './team.css';
import { Lightbulb, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../../engine/words.ts';
import { holds } from '../../public/conditions.ts';
import { describeCondition } from '../../public/describe-conditions.ts';
import { find } from '../../public/lookup.ts';
import { figure, inForce } from '../../public/numbers.ts';
import { profileOf } from '../../public/reference.ts';
import { Effects } from '../parts/effects.tsx';
import { useFacts } from '../parts/facts.tsx';
import { useTeam } from '../parts/seat.tsx';
import { Emblem, teamStyle } from '../parts/team.tsx';

export function Banner(): ReactNode {
  const { reference, names, say } = useFacts();
  const { id, nation } = useTeam();
  return (
    <div className="cu-banner framed" style={teamStyle(reference, id)}>
      <Emblem team={id} />
      <div>
        <p className="eyebrow">Eyes only · {nation ? say`Nation’s` : say`Corporation’s`} brief</p>
        <h2>{names.team(id)}</h2>
      </div>
      <p className="cu-prose">{profileOf(reference, id)?.background}</p>
    </div>
  );
}

/** A nation's advantage, what it owes the world, and what instability would do to it. */
export function Edge(): ReactNode {
  const facts = useFacts();
  const { say } = facts;
  const { id } = useTeam();
  const nation = find(facts.reference.nations, id);
  if (!nation) return null;
  const scope = { self: id };
  const { edge, obligations, unrest, upheaval } = nation;
  const level = (rule: 'unrestAt' | 'upheavalAt' | 'upheavalRounds'): string => figure(inForce(facts.board, rule, id));
  const clause = ({ title, effects }: Pick<typeof edge, 'title' | 'effects'>, text: string): ReactNode => (
    <div>
      <h3>{title}</h3>
      <p className="muted">{text}</p>
      <Effects effects={effects} scope={scope} />
    </div>
  );
  return (
    <Panel title="Strengths and risks" icon={<Sparkles size={18} />}>
      <div className="mg-rows cu-risks">
        {clause(edge, edge.text)}
        {obligations.map(({ title, condition, otherwise }) => (
          <div key={title}>
            <h3 className="mg-spread">
              {title} {holds(facts, condition, scope) ? <Tag tone="good">Met</Tag> : <Tag tone="danger">Unmet</Tag>}
            </h3>
            <p className="muted">
              {capitalised(describeCondition(condition, facts.names, scope))}. If not, as each round ends:
            </p>
            <Effects effects={otherwise} scope={scope} />
          </div>
        ))}
        {clause(unrest, say`If stability falls to ${level('unrestAt')}:`)}
        {clause(upheaval, `After ${level('upheavalRounds')} rounds running at ${level('upheavalAt')} or below:`)}
      </div>
    </Panel>
  );
}

export function Tips(): ReactNode {
  const { tips } = useTeam();
  if (tips.length === 0) return null;
  return (
    <Panel title="Advice" icon={<Lightbulb size={18} />}>
      <Bullets items={tips} />
    </Panel>
  );
}
