import type { ReactNode, SubmitEvent } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { Prompt } from '../../../../client/kit/prompt.tsx';
import { Panel } from '../../../../megagame/ui/panel.tsx';
import { Stake } from '../../modules/crisis/ui/index.tsx';
import { Objectives } from '../../modules/objectives/ui/index.tsx';
import { seatsOf } from '../../public/board.ts';
import { hasSeveral } from '../../public/duties.ts';
import { LONGEST_NAME } from '../../public/terms.ts';
import { ROLES } from '../../roles.ts';
import { YourRoles } from '../guide/your-roles.tsx';
import { useFacts } from '../parts/facts.tsx';
import { useKeptFor } from '../parts/kept.ts';
import { Roster } from '../parts/roster.tsx';
import { useDecision, useSeat, useTeam } from '../parts/seat.tsx';
import { Banner, Edge, Tips } from './brief.tsx';
import { CallFacilitator } from './call-facilitator.tsx';

export function Briefing(): ReactNode {
  const { board, reference, say } = useFacts();
  const roles = useSeat().view.seat?.roles ?? [];
  const { id, nation } = useTeam();
  const meet = seatsOf(board, id).length > 1 ? ' and meet your team' : '';
  const unready = useDecision('ready') !== undefined;
  return (
    <>
      <Prompt
        title={unready ? `Read your brief${meet}` : 'The first round starts soon'}
        detail={unready ? 'Press Ready when you have.' : 'Your brief stays on the Team tab.'}
        yours={unready}
      />
      <div className="mg-page">
        <Banner />
        <div className="mg-columns cu-even">
          {!nation && <Rename />}
          {hasSeveral(roles) ? (
            <YourRoles roles={roles} />
          ) : (
            roles.map((role) => (
              <Panel key={role} title={`You are the ${say(ROLES[role].name)}`}>
                <p className="cu-prose">{say(ROLES[role].duty)}</p>
              </Panel>
            ))
          )}
          <Panel title="The situation">
            <p className="cu-prose">{reference.introduction}</p>
          </Panel>
        </div>
        <div className="mg-columns">
          <Objectives />
          <div className="mg-stack">
            <Edge />
            <Stake />
            <Tips />
            <Roster />
            <CallFacilitator />
          </div>
        </div>
      </div>
    </>
  );
}

function Rename(): ReactNode {
  const { say } = useFacts();
  const current = useFacts().names.team(useTeam().id);
  const desk = useDecision('desk');
  const [typed, setTyped] = useKeptFor<string | undefined>('game', 'name', undefined);
  const name = typed?.trim() ?? current;
  const refusal = name === current ? undefined : desk?.refusal({ type: 'rename', name });
  const rename = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (await desk?.act({ type: 'rename', name })) setTyped(undefined);
  };
  return (
    <Panel title={say`Name your corporation`}>
      <p className="muted">Be a company, a charity or a cabal. The name is fixed once round 1 starts.</p>
      <form className="cu-inline-form" onSubmit={rename}>
        <input
          aria-label={say`Corporation’s name`}
          maxLength={LONGEST_NAME}
          value={typed ?? current}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" disabled={!desk || name === '' || name === current || refusal !== undefined}>
          Rename
        </Button>
      </form>
      {refusal && <p className="error">{refusal}</p>}
    </Panel>
  );
}
