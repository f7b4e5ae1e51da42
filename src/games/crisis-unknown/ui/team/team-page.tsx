import type { ReactNode } from 'react';
import { Prompt } from '../../../../client/kit/prompt.tsx';
import { listed } from '../../../../engine/words.ts';
import { Stake, Temptation } from '../../modules/crisis/ui/index.tsx';
import { Initiatives } from '../../modules/initiatives/ui/index.tsx';
import { Objectives } from '../../modules/objectives/ui/index.tsx';
import { Memories } from '../../modules/relations/ui/index.tsx';
import { Roster } from '../parts/roster.tsx';
import { useDecision, useTeam } from '../parts/seat.tsx';
import { NationAccounts, Treasury } from '../parts/treasury.tsx';
import { Banner, Edge, Tips } from './brief.tsx';
import { CallFacilitator } from './call-facilitator.tsx';

export function TeamPage(): ReactNode {
  const { nation } = useTeam();
  const desk = useDecision('desk')?.ask;
  const due = [
    ...(desk?.bets.length ? ['a bet to place'] : []),
    ...(desk?.choices.length ? ['a choice to declare'] : []),
  ];
  return (
    <>
      {due.length > 0 && <Prompt yours title={`You have ${listed(due)}`} detail="See your objectives below." />}
      <div className="mg-page">
        <CallFacilitator />
        <div className="mg-columns">
          <Objectives />
          <div className="mg-stack">
            {nation ? <NationAccounts nation={nation} /> : <Treasury />}
            <Initiatives ofTeam />
            <Stake />
            <Temptation />
            <Memories />
            <Roster />
            <Banner />
            <Edge />
            <Tips />
          </div>
        </div>
      </div>
    </>
  );
}
