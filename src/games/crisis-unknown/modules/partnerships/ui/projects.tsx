import { Cpu, HeartPulse, Leaf, type LucideIcon, Rocket, Shield, Siren, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { membersOf, teamOf, ventureOf } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import type { Say } from '../../../public/say.ts';
import { CRISIS, type Field } from '../../../public/terms.ts';
import type { Scope } from '../../../public/vocabulary.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Steps } from '../../../ui/parts/steps.tsx';
import { headStartOf, stepsNeeded } from '../public/projects.ts';
import type { Partners } from '../public/types.ts';

const FIELD_ICONS: Record<Field, LucideIcon> = {
  energy: Zap,
  conservation: Leaf,
  computing: Cpu,
  aerospace: Rocket,
  health: HeartPulse,
  defence: Shield,
};

/** What a pair's effects call its two sides. One that is not known goes by its kind. */
export function sidesOf(partners: Partners | undefined, say: Say): Scope {
  return { nation: partners?.nation ?? say`the nation`, corporation: partners?.corporation ?? say`the corporation` };
}

interface ProjectProps {
  /** A project, or `CRISIS`. */
  project: string;
  partners: Partners;
  children?: ReactNode;
}

/** A project as it would be for one pair: how far along it is, and what it gives each of them. */
export function ProjectPaper({ project, partners, children }: ProjectProps): ReactNode {
  const { board, reference, say } = useFacts();
  const front = board.crisis?.fronts.partnerships;
  if (project === CRISIS) {
    return (
      <article className="cu-paper" data-field="crisis" aria-label={front?.title}>
        <p className="eyebrow">
          <Siren size={14} /> The crisis
        </p>
        <h3>{front?.title}</h3>
        <p className="muted">{front?.text}</p>
        <p>
          A win adds 1 to this front, which has {front?.progress} of the {front?.need} that it needs. Any project of
          yours waits.
        </p>
        {children && <footer>{children}</footer>}
      </article>
    );
  }
  const { title, text, field, effects } = get(reference.projects, project);
  const Icon = FIELD_ICONS[field];
  const venture = ventureOf(board, partners);
  const needed = stepsNeeded(board, partners);
  const completed = membersOf(partners).some((team) => teamOf(board, team).projects.includes(project));
  const started = venture?.project === project ? venture.steps : headStartOf(board, partners, field);
  return (
    <article className="cu-paper" data-field={field} aria-label={title}>
      <div className="mg-spread">
        <p className="eyebrow">
          <Icon size={14} /> {field}
        </p>
        <Steps done={completed ? needed : started} of={needed} />
      </div>
      <h3>{title}</h3>
      <p className="muted">{text}</p>
      <Effects effects={effects} scope={sidesOf(partners, say)} />
      {children && <footer>{children}</footer>}
    </article>
  );
}
