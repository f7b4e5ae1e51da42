import './sheets.css';
import type { ReactNode } from 'react';
import { Confirm } from '../../../client/kit/sheet.tsx';
import { must } from '../../../engine/lists.ts';
import { BuildingSheet } from './building-sheet.tsx';
import { CitizenSheet, DemolishSheet, TraitorSheet } from './citizen-sheet.tsx';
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
import { leftUnspent } from './waste.ts';

export function OpenSheet(): ReactNode {
  const { focus, playing, content, answer, pickUp } = useScene();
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
      return (
        <Confirm
          title="End your turn?"
          verb="End it anyway"
          onConfirm={() => answer({ type: 'end' })}
          onClose={() => pickUp(undefined)}
        >
          {leftUnspent(must(playing), content)}
        </Confirm>
      );
    default:
      return null;
  }
}
