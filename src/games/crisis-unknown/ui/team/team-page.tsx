import type { ReactNode } from 'react';
import { useTeam } from '../parts/seat.tsx';
import { Banner, Edge, Tips } from './brief.tsx';
import { CallFacilitator } from './call-facilitator.tsx';
import { Objectives } from './objectives.tsx';
import { Roster } from './roster.tsx';
import { NationAccounts, Treasury } from './treasury.tsx';

export function TeamPage(): ReactNode {
  const { nation } = useTeam();
  return (
    <div className="cu-page">
      <CallFacilitator />
      <div className="cu-columns">
        <Objectives />
        <div className="cu-stack">
          {nation ? <NationAccounts nation={nation} /> : <Treasury />}
          <Roster />
          <Banner />
          <Edge />
          <Tips />
        </div>
      </div>
    </div>
  );
}
