import './sheets.css';
import type { ReactNode } from 'react';
import { useScene } from '../scene.ts';
import { BuildingSheet } from './building.tsx';
import { CitizenSheet, DemolishSheet, TraitorSheet } from './citizen.tsx';
import { EndTurnSheet } from './end-turn.tsx';
import { FactionSheet } from './faction.tsx';
import { CitizenDiscardsSheet, GatherSheet, RecruitSheet, ResourceDiscardsSheet, ResourceSheet } from './piles.tsx';
import { StandingSheet } from './standing.tsx';

export function OpenSheet(): ReactNode {
  const { focus } = useScene();
  switch (focus?.type) {
    case 'faction':
      return <FactionSheet seat={focus.seat} />;
    case 'building':
      return <BuildingSheet id={focus.id} />;
    case 'citizen':
      return <CitizenSheet id={focus.id} waiting={focus.waiting} />;
    case 'resource':
      return <ResourceSheet id={focus.id} />;
    case 'traitor':
      return <TraitorSheet position={focus.position} />;
    case 'demolish':
      return <DemolishSheet plays={focus.plays} />;
    case 'gather':
      return <GatherSheet />;
    case 'recruit':
      return <RecruitSheet />;
    case 'resource-discards':
      return <ResourceDiscardsSheet />;
    case 'citizen-discards':
      return <CitizenDiscardsSheet />;
    case 'standing':
      return <StandingSheet />;
    case 'end':
      return <EndTurnSheet />;
    default:
      return null;
  }
}
