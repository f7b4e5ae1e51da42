import { Initiatives } from '../../initiatives/ui/index.tsx';
import { nuclearOperations } from '../../map/public/warheads.ts';
import './operations.css';
import type { ReactNode } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Prompt } from '../../../../../client/kit/prompt.tsx';
import { count } from '../../../../../engine/lists.ts';
import { plural } from '../../../../../engine/words.ts';
import { Notice } from '../../../../../megagame/ui/panel.tsx';
import { allows } from '../../../phases.ts';
import { find } from '../../../public/lookup.ts';
import type { Storyline } from '../../../public/reference.ts';
import { AREA_NAMES, AREAS, type Area } from '../../../public/terms.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { AREA_ICONS } from '../../../ui/parts/icons.ts';
import { useOpened } from '../../../ui/parts/kept.ts';
import { useDecision, useSeat } from '../../../ui/parts/seat.tsx';
import { Steps } from '../../../ui/parts/steps.tsx';
import { useIdleHint } from '../../../ui/parts/waiting.ts';
import { missionsOf } from '../public/missions.ts';
import { FreeText } from './free-text.tsx';
import { type Mission, MissionSheet, OperationPaper } from './operation.tsx';
import { AllResults } from './results.tsx';

export function OperationsScreen(): ReactNode {
  const facts = useFacts();
  const { board, reference, say } = facts;
  const { team } = useSeat().view;
  const decision = useDecision('operations');
  const idleHint = useIdleHint();
  const [opened, brief] = useOpened<{ mission: Mission; since: number }>('mission');
  // One that succeeds may leave the list, as a sabotage does, and its sheet must still say how it went.
  const listed = decision?.ask.operations.find(({ operation }) => operation.id === opened?.mission.operation.id);
  const nation = team?.nation ? team.id : undefined;
  const missions =
    decision?.ask.operations ?? missionsOf(facts, nation).map((mission) => ({ ...mission, aims: [], barred: null }));
  const open = count(missions, ({ barred }) => barred === null);
  const budget = allows(board, 'sheet') ? team?.nation?.sheet?.operations : team?.nation?.operations;
  const isForCrisis = ({ operation }: Mission): boolean =>
    find(board.crisis?.operations ?? [], operation.id) !== undefined;
  const nuclear = nuclearOperations(facts, nation);
  const isNuclear = ({ operation }: Mission): boolean => find(nuclear, operation.id) !== undefined;

  const group = (heading: ReactNode, these: Mission[]): ReactNode =>
    these.length > 0 && (
      <section className="stack">
        {heading}
        <div className="cu-papers">
          {these.map((mission) => (
            <OperationPaper key={mission.operation.id} operation={mission.operation} nation={nation}>
              {decision && mission.barred && <Notice>{mission.barred}</Notice>}
              {decision && !mission.barred && (
                <Button tone="primary" onClick={() => brief({ mission, since: facts.events.length })}>
                  Prepare
                </Button>
              )}
            </OperationPaper>
          ))}
        </div>
      </section>
    );
  const groups = (these: Mission[]): ReactNode => (
    <>
      {group(<h2 className="cu-heading">{say`Warheads and ruins`}</h2>, these.filter(isNuclear))}
      {group(<h2 className="cu-heading">Against the crisis</h2>, these.filter(isForCrisis))}
      {reference.storylines.map((storyline) => (
        <div key={storyline.id} className="cu-story-steps">
          {group(
            <StoryHeading storyline={storyline} />,
            these.filter((mission) => mission.storyline === storyline.id),
          )}
        </div>
      ))}
      {group(
        <h2 className="cu-heading">Standard operations</h2>,
        these.filter((mission) => mission.storyline === null && !isForCrisis(mission) && !isNuclear(mission)),
      )}
    </>
  );
  return (
    <>
      {decision && open > 0 ? (
        <Prompt
          yours
          title={`${plural(open, 'operation')} within your means`}
          detail="What you do not spend expires with the round."
        />
      ) : (
        <Prompt
          title={decision ? 'No operation is within your means' : say`Intelligence Officers run these in Play`}
          detail={
            decision
              ? say`Support cards can add to your means. ${idleHint ?? ''}`
              : say`They are paid from what a nation’s sheet sets aside.`
          }
        />
      )}
      <div className="mg-page cu-desk">
        <div>
          {budget && <Budget budget={budget} />}
          {decision && <Initiatives />}
          {team?.nation && team.nation.guardedUntil >= Math.max(1, board.round) && (
            <Notice tone="good">You are guarded against operations until round {team.nation.guardedUntil} ends.</Notice>
          )}
          {groups(missions.filter(({ barred }) => barred === null))}
          {open < missions.length && (
            <details className="cu-more" open={open === 0 && !board.facilitated && !team?.nation?.attempted.length}>
              <summary>{plural(missions.length - open, 'operation')} that you cannot run now</summary>
              <div className="stack">{groups(missions.filter(({ barred }) => barred !== null))}</div>
            </details>
          )}
        </div>
        <div>
          {decision && board.facilitated && <FreeText decision={decision} />}
          {team && <AllResults team={team.id} />}
        </div>
      </div>
      {opened && decision && (
        <MissionSheet
          mission={listed ?? opened.mission}
          since={opened.since}
          decision={decision}
          onClose={() => brief(undefined)}
        />
      )}
    </>
  );
}

function StoryHeading({ storyline: { id, title, stages } }: { storyline: Storyline }): ReactNode {
  const stage = useFacts().board.tracks[id] ?? 0;
  return (
    <div>
      <h2 className="cu-heading">{title}</h2>
      <p className="muted">
        <Steps done={stage} of={stages.length - 1} /> {stages[stage]}. The whole world sees these steps taken.
      </p>
    </div>
  );
}

function Budget({ budget }: { budget: Record<Area, number> }): ReactNode {
  const { say } = useFacts();
  return (
    <ul className="plain-list cu-funds" aria-label="Set aside for operations">
      {AREAS.map((area) => {
        const Icon = AREA_ICONS[area];
        return (
          <li key={area} data-area={area}>
            <b>
              <Icon size={18} /> {budget[area]}
            </b>{' '}
            {say(AREA_NAMES[area])}
          </li>
        );
      })}
    </ul>
  );
}
