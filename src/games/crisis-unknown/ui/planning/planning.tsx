import './planning.css';
import type { ReactNode } from 'react';
import { useDecision, useTeam } from '../parts/seat.tsx';
import { CorporationPlan } from './corporation-plan.tsx';
import { NationSheet } from './nation-sheet.tsx';

export function Planning(): ReactNode {
  const sheet = useDecision('sheet');
  const { nation } = useTeam();
  if (!nation) return <CorporationPlan />;
  return sheet && <NationSheet key={sheet.id} decision={sheet} />;
}
