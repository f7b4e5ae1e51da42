import './sheets.css';
import type { ReactNode } from 'react';
import { BuildingSheet } from './building-sheet.tsx';
import { CitizenSheet, DemolishSheet, TraitorSheet } from './citizen-sheet.tsx';
import { EndTurnSheet } from './end-turn-sheet.tsx';
import { FactionSheet } from './faction-sheet.tsx';
import {
  CitizenDiscardsSheet,
  GatherSheet,
  RecruitSheet,
  ResourceDiscardsSheet,
  ResourceSheet,
} from './piles-sheet.tsx';
import { useScene } from './scene.ts';
import { StandingSheet } from './standing-sheet.tsx';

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
