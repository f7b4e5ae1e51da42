import { type ReactNode, useCallback } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { MatchRef } from '../../protocol/messages.ts';
import type { Swing } from '../../protocol/replay.ts';
import { api, useLoaded } from '../api.ts';
import type { SwingChart, TableProps } from '../kit/contract.ts';
import { LazyChart } from '../kit/lazy-chart.tsx';

interface SwungProps {
  room: MatchRef;
  chart: SwingChart;
  props: TableProps<PublicTypes>;
}

/** How the game swung, for its final screen. */
export function Swung({ room: { id, code }, chart, props }: SwungProps): ReactNode {
  const { title, step, line } = chart;
  const { value, error } = useLoaded(useCallback(() => api<Swing>(`/matches/${id}/swing?code=${code}`), [id, code]));
  const series = value?.lines.map((values, seat) => ({ ...line(seat, props), values }));
  return <LazyChart title={title} step={step} series={series} error={error} />;
}
