import { type ReactNode, useCallback } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { MatchRef } from '../../protocol/messages.ts';
import type { Swing } from '../../protocol/replay.ts';
import { api, useLoaded } from '../api.ts';
import type { Screens, SwingChart, TableProps } from '../kit/contract.ts';
import { LazyChart } from '../kit/lazy-chart.tsx';

interface ResultProps {
  room: MatchRef;
  screens: Screens;
  props: TableProps<PublicTypes>;
}

/** A game's final screen, with how the game swung. */
export function Result({ room, screens: { Final, swing }, props }: ResultProps): ReactNode {
  return <Final {...props} chart={swing && <Swung room={room} chart={swing} props={props} />} />;
}

function Swung({ room: { id, code }, chart, props }: Omit<ResultProps, 'screens'> & { chart: SwingChart }): ReactNode {
  const { title, step, line } = chart;
  const { value, error } = useLoaded(useCallback(() => api<Swing>(`/matches/${id}/swing?code=${code}`), [id, code]));
  const series = value?.lines.map((values, seat) => ({ ...line(seat, props), values }));
  return <LazyChart title={title} step={step} series={series} error={error} />;
}
