import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { Panel, Tag } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { isNation, membersOf, ventureOf } from '../../../public/board.ts';
import { CRISIS, type TeamId } from '../../../public/terms.ts';
import type { TeamView } from '../../../public/views.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { TeamPicker } from '../../../ui/parts/pickers.tsx';
import type { Open } from '../../../ui/parts/seat.tsx';
import { projectsOpenTo, stepsNeeded } from '../public/projects.ts';
import type { PartnerPick, Partners } from '../public/types.ts';
import { ProjectPaper } from './projects.tsx';

interface Props {
  decision: Open<'partner'>;
  team: TeamView;
}

export function PartnerPrompt({ decision, team }: Props): ReactNode {
  const { names } = useFacts();
  const { pick } = decision.ask;
  if (!pick)
    return <Prompt yours title="Choose a partner" detail="Two teams that pick each other are paired in Play." />;
  const partner = names.the.team(pick.partner);
  return team.suitors.some((suitor) => suitor.partner === pick.partner) ? (
    <Prompt title={`You and ${partner} have picked each other`} detail="You will be paired when Play starts." />
  ) : (
    <Prompt title={`You have picked ${partner}`} detail="They can see that, but have not picked you." />
  );
}

/** In Planning: whom to partner, and what to suggest working on. */
export function PartnerChoice({ decision, team }: Props): ReactNode {
  const facts = useFacts();
  const { board, names } = facts;
  const { partners, pick } = decision.ask;
  const choose = (next: PartnerPick | null): unknown => decision.act({ type: 'pick', pick: next });
  const pairedWith = (other: TeamId): Partners =>
    isNation(board, team.id) ? { nation: team.id, corporation: other } : { nation: other, corporation: team.id };
  const note = (other: TeamId): ReactNode => {
    const venture = ventureOf(board, pairedWith(other));
    const last = board.pairs.some((pair) => [team.id, other].every((id) => membersOf(pair).includes(id)));
    return (
      <>
        {team.suitors.some(({ partner }) => partner === other) && <b className="cu-suitor cu-under">Has picked you </b>}
        {venture
          ? `${names.project(venture.project)}, ${venture.steps} of ${stepsNeeded(board, venture)}`
          : last && 'Last round’s partner'}
      </>
    );
  };
  const pair = pick && pairedWith(pick.partner);
  const venture = pair && ventureOf(board, pair);
  const theirs = team.suitors.find(({ partner }) => partner === pick?.partner)?.project;
  const open = pair ? projectsOpenTo(facts, pair).filter((project) => project !== CRISIS) : [];
  return (
    <>
      <Panel title="Your partner" icon={<Handshake size={18} />}>
        <TeamPicker
          label="Pick one"
          options={partners}
          value={pick?.partner}
          note={note}
          onChange={(partner) => choose(partner === pick?.partner ? null : { partner, project: null })}
        />
        <p className="muted">Without a match, last round’s pairs stay together where they can. The rest meet by lot.</p>
      </Panel>
      {pick && pair && <h2 className="cu-heading">{venture ? 'Your project together' : 'Suggest a project'}</h2>}
      {venture && <ProjectPaper project={venture.project} partners={venture} />}
      {pick && pair && !venture && (
        <div className="cu-papers">
          {open.map((id) => (
            <ProjectPaper key={id} project={id} partners={pair}>
              {id === theirs && <Tag tone="good">Their suggestion</Tag>}
              <SendButton
                tone={id === pick.project ? 'primary' : undefined}
                aria-pressed={id === pick.project}
                onClick={() => choose({ ...pick, project: id === pick.project ? null : id })}
              >
                {id === pick.project ? 'Suggested' : 'Suggest'}
              </SendButton>
            </ProjectPaper>
          ))}
        </div>
      )}
    </>
  );
}
