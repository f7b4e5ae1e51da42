import type { ComponentProps } from 'react';
import type { LineChart } from '../../../../client/kit/line-chart.tsx';
import { phrase } from '../../public/say.ts';
import type { PublicFacts } from '../parts/facts.tsx';
import { colourOf } from '../parts/team.tsx';

const TITLES = {
  stability: phrase`Stability`,
  influence: phrase`Influence`,
  cities: 'Cities controlled',
  shares: 'Shares',
} as const;

export type Trend = keyof typeof TITLES;
export const TRENDS = Object.keys(TITLES) as Trend[];

/** The chart of how one figure went for each team, round by round. */
export function trendOf({ board, reference, names, say }: PublicFacts, trend: Trend): ComponentProps<typeof LineChart> {
  return {
    title: say(TITLES[trend]),
    step: 'Round',
    series: (trend === 'shares' ? board.corporations : board.nations).map((team) => ({
      name: names.team(team),
      colour: colourOf(reference, team),
      values: board.debrief?.rounds.map((round) => round[trend][team] ?? 0) ?? [],
    })),
  };
}
