import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { Notice, Tag } from '../../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../../megagame/ui/send-button.tsx';
import { phaseOf } from '../../../phases.ts';
import { membersOf } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import { inForce } from '../../../public/numbers.ts';
import { CRISIS } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { useKeptFor, useOpened } from '../../../ui/parts/kept.ts';
import { type Open, useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { toTop } from '../../../ui/parts/to-top.ts';
import { useIdleHint } from '../../../ui/parts/waiting.ts';
import { isNamedIn } from '../../objectives/public/subjects.ts';
import type { Pair, TableView } from '../public/types.ts';
import { CardTable, FinishedGame } from './card-table.tsx';
import { Rewards, Tables } from './pairs.tsx';
import { PartnerChoice, PartnerPrompt } from './partner-choice.tsx';
import { ProjectPaper } from './projects.tsx';
import './partnerships.css';

export function PartnershipsScreen(): ReactNode {
  const { board } = useFacts();
  const { team, seat } = useSeat().view;
  const [partner, project] = [useDecision('partner'), useDecision('project')];
  const seated = phaseOf(board).inPlay || phaseOf(board).afterPlay;
  const pair = seated && team ? board.pairs.find((each) => membersOf(each).includes(team.id)) : undefined;
  const nomination = useDecision('nomination');
  const [changing, setChanging] = useOpened('project');
  if (pair && nomination && (changing || nomination.ask.named === null)) {
    return (
      <>
        <Prompt yours title="Name a project" detail="Your partner names one too. If they differ, the lot decides." />
        <div className="mg-page">
          <ProjectChoice decision={nomination} pair={pair} onChosen={() => setChanging(undefined)} />
        </div>
      </>
    );
  }
  if (pair?.stage === 'playing' && seat?.table) return <Negotiation table={seat.table} pair={pair} />;
  return (
    <>
      {partner && team ? (
        <PartnerPrompt decision={partner} team={team} />
      ) : (
        <PairPrompt pair={pair} decision={project} />
      )}
      <div className="mg-page cu-desk">
        <div>
          {partner && team && <PartnerChoice decision={partner} team={team} />}
          {project && pair && <ProjectChoice decision={project} pair={pair} />}
          {pair && !project && (
            <div ref={toTop} className="mg-columns">
              <Games pair={pair} />
              {pair.project && <ProjectPaper project={pair.project} partners={pair} />}
            </div>
          )}
          {!partner && !pair && <Catalogue />}
        </div>
        <div>
          {pair?.stage !== 'lost' && <Rewards partners={pair} won={pair?.stage === 'won'} />}
          <Tables />
        </div>
      </div>
    </>
  );
}

/** A second game is dealt at once, so the first one's cards are shown before it. */
function Negotiation({ table, pair }: { table: TableView; pair: Pair }): ReactNode {
  const { board } = useFacts();
  const decision = useDecision('table');
  const [reviewed, setReviewed] = useKeptFor('round', `reviewed:${table.game}`, false);
  if (pair.results.at(-1) && table.public.turn <= 2 && !reviewed) {
    const games = inForce(board, 'partnershipGames', pair.nation ?? pair.corporation);
    return (
      <>
        <Prompt
          yours
          title="No deal yet"
          detail={`Game ${table.game} of ${games} is dealt.`}
          deadline={decision?.deadline}
        >
          <Button tone="primary" onClick={() => setReviewed(true)}>
            Try again
          </Button>
        </Prompt>
        <div ref={toTop} className="mg-page mg-columns">
          <Games pair={pair} />
          <Rewards partners={pair} />
        </div>
      </>
    );
  }
  return (
    <>
      <CardTable table={table} pair={pair} />
      <div className="mg-page mg-columns">
        {board.daily && (
          <Notice>Take a turn whenever you look in. As Play ends, a stand-in plays any that are left.</Notice>
        )}
        {pair.project && <ProjectPaper project={pair.project} partners={pair} />}
        <Nominated pair={pair} />
        <Rewards partners={pair} />
      </div>
    </>
  );
}

function Nominated({ pair }: { pair: Pair }): ReactNode {
  const named = useDecision('nomination')?.ask.named;
  const [, setChanging] = useOpened('project');
  if (!named) return null;
  return (
    <ProjectPaper project={named} partners={pair}>
      <Tag tone="good">Your sealed choice</Tag>
      <Button onClick={() => setChanging(true)}>Change</Button>
    </ProjectPaper>
  );
}

function PairPrompt({ pair, decision }: { pair: Pair | undefined; decision: Open<'project'> | undefined }): ReactNode {
  const { names } = useFacts();
  const own = useSeat().view.team?.id;
  const idleHint = useIdleHint();
  if (!pair) return null;
  const partner = names.the.team(pair.nation === own ? pair.corporation : pair.nation);
  if (decision) {
    const detail = `Agree on it with ${partner}. Either of you chooses for both.`;
    return <Prompt yours title="Choose a project" detail={detail} deadline={decision.deadline} />;
  }
  const title = {
    choosing: 'A project is being chosen',
    playing: 'The negotiation is under way',
    paper: 'Play with real cards, and tell a facilitator the result',
    won: 'The deal is struck',
    lost: 'The deal falls through',
  }[pair.stage];
  const isOver = pair.stage === 'won' || pair.stage === 'lost';
  return <Prompt title={title} detail={(isOver && idleHint) || `Your team’s partner this round: ${partner}.`} />;
}

interface ProjectChoiceProps {
  decision: Open<'project'> | Open<'nomination'>;
  pair: Pair;
  onChosen?(): void;
}

function ProjectChoice({ decision, pair, onChosen }: ProjectChoiceProps): ReactNode {
  const { projects, pitched } = decision.ask;
  const { reference } = useFacts();
  const objectives = useSeat().view.team?.objectives ?? [];
  const isWanted = (project: string): boolean =>
    project !== CRISIS && isNamedIn(objectives, { field: get(reference.projects, project).field });
  const rank = (project: string): number =>
    project === CRISIS ? 0 : pitched.includes(project) ? 1 : isWanted(project) ? 2 : 3;
  return (
    <div className="cu-papers">
      {projects
        .toSorted((one, other) => rank(one) - rank(other))
        .map((project) => (
          <ProjectPaper key={project} project={project} partners={pair}>
            {pitched.includes(project) && <Tag tone="good">Suggested in Planning</Tag>}
            {isWanted(project) && <Tag tone="accent">Objective</Tag>}
            <SendButton
              tone="primary"
              onClick={async () => (await decision.act({ type: 'project', project })) && onChosen?.()}
            >
              Work on this
            </SendButton>
          </ProjectPaper>
        ))}
    </div>
  );
}

/** The round's finished games, the latest first. */
function Games({ pair }: { pair: Pair }): ReactNode {
  return pair.results
    .map((result, index) => result && <FinishedGame key={index} pair={pair} game={index + 1} result={result} />)
    .reverse();
}

function Catalogue(): ReactNode {
  const { projects } = useFacts().reference;
  return (
    <>
      <h2 className="cu-heading">Projects that a pair can take on</h2>
      <div className="cu-papers">
        {projects.map(({ id }) => (
          <ProjectPaper key={id} project={id} partners={{ nation: null, corporation: null }} />
        ))}
      </div>
    </>
  );
}
