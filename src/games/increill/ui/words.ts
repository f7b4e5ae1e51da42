import type { Odds } from '../public/odds.ts';
import type { Ground } from '../public/tables.ts';

export const GROUND_NAMES: Record<Ground, string> = {
  hold: 'The bunker city, which no disaster touches',
  safe: 'Open country',
  coast: 'Tsunami coast',
  near: 'Beside a fault or volcano',
  hazard: 'Fault or volcano',
};

export const KIND_NAMES = { none: 'Calm', earthquake: 'Earthquake', eruption: 'Eruption', tsunami: 'Tsunami' };

export function percent(chance: number): string {
  return `${Number((chance * 100).toFixed(1))}%`;
}

export function tellOdds({ adrift, death, injury }: Odds): string {
  if (adrift) return 'the whole party is lost';
  const risks = [
    ...(death > 0 ? [`${percent(death)} death`] : []),
    ...(injury > 0 ? [`${percent(injury)} injury`] : []),
  ];
  return risks.join(', ') || 'no risk';
}
