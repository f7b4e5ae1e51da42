import type { ReactNode } from 'react';
import { Panel, Tag, type Tone } from '../../../../../megagame/ui/panel.tsx';
import { phaseOf } from '../../../phases.ts';
import { ventureOf } from '../../../public/board.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { Steps } from '../../../ui/parts/steps.tsx';
import { TeamBadge } from '../../../ui/parts/team.tsx';
import { roundBonus, stepsNeeded } from '../public/projects.ts';
import type { Pair, Partners } from '../public/types.ts';
import { sidesOf } from './projects.tsx';

const STAGES: Record<Pair['stage'], [string, Tone | undefined]> = {
  choosing: ['Choosing', undefined],
  playing: ['Playing', 'accent'],
  paper: ['Real cards', 'accent'],
  won: ['Deal', 'good'],
  lost: ['No deal', 'danger'],
};

/** Every table and every project under way, from the public view alone. */
export function Tables(): ReactNode {
  const { board } = useFacts();
  const seated = phaseOf(board).inPlay || phaseOf(board).afterPlay ? board.pairs : [];
  const waiting = board.ventures.filter(
    (venture) => !seated.some((pair) => ventureOf(board, pair) === venture && pair.project === venture.project),
  );
  return (
    <>
      {seated.length > 0 && (
        <Panel title="The tables">
          <ul className="plain-list cu-ruled cu-pairs">
            {seated.map((pair, index) => (
              <PairRow key={index} partners={pair} project={pair.project}>
                <Tag tone={STAGES[pair.stage][1]}>{STAGES[pair.stage][0]}</Tag>
              </PairRow>
            ))}
          </ul>
        </Panel>
      )}
      {waiting.length > 0 && (
        <Panel title={seated.length > 0 ? 'Projects on hold' : 'Projects under way'}>
          <ul className="plain-list cu-ruled cu-pairs">
            {waiting.map((venture, index) => (
              <PairRow key={index} partners={venture} project={venture.project} />
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

interface PairRowProps {
  partners: Partners;
  project: string | null;
  children?: ReactNode;
}

function PairRow({ partners, project, children }: PairRowProps): ReactNode {
  const { board, names } = useFacts();
  const venture = ventureOf(board, partners);
  return (
    <li className="row">
      <TeamBadge team={partners.nation} short />
      <TeamBadge team={partners.corporation} short />
      <span className="cu-pair-project">
        {project && <span className="cu-under">{names.project(project)}</span>}
        {venture?.project === project && <Steps done={venture.steps} of={stepsNeeded(board, partners)} />}
      </span>
      {children}
    </li>
  );
}

export function Rewards({ partners, won }: { partners?: Partners | undefined; won?: boolean }): ReactNode {
  const { board, reference, say } = useFacts();
  return (
    <Panel title={won ? 'What you have won' : 'A win this round'}>
      <p className="muted">A project step, the backing card that each side needed, and:</p>
      <Effects effects={roundBonus(board, reference)} scope={sidesOf(partners, say)} />
    </Panel>
  );
}
