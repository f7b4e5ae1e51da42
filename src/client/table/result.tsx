import { type ReactNode, useCallback } from 'react';
import type { PublicTypes } from '../../engine/types.ts';
import type { Room } from '../../protocol/messages.ts';
import type { Swing } from '../../protocol/replay.ts';
import { api, useLoaded } from '../api.ts';
import type { Screens, SwingChart, TableProps } from '../kit/contract.ts';
import { LazyChart } from '../kit/lazy-chart.tsx';

interface ResultProps {
  room: Room;
  screens: Screens;
  props: TableProps<PublicTypes>;
}

/** A game's final screen, and under it how the game swung. */
export function Result({ room, screens, props }: ResultProps): ReactNode {
  return (
    <>
      <screens.Final {...props} />
      {screens.swing && <Swung room={room} chart={screens.swing} props={props} />}
    </>
  );
}

function Swung({ room: { id, code }, chart, props }: Omit<ResultProps, 'screens'> & { chart: SwingChart }): ReactNode {
  const { value } = useLoaded(useCallback(() => api<Swing>(`/matches/${id}/swing?code=${code}`), [id, code]));
  if (!value) return null;
  const series = value.lines.map((values, seat) => ({ ...chart.line(seat, props), values }));
  return (
    <div className="swing">
      <LazyChart title={chart.title} step={chart.step} series={series} />
    </div>
  );
}
