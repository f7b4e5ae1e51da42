import { deciding } from '../../../../megagame/ui/table-context.tsx';
import './console.css';
import type { ComponentType, ReactNode } from 'react';
import type { HallScreens } from '../../../../client/kit/contract.ts';
import { sum } from '../../../../engine/lists.ts';
import { phaseClock } from '../../../../megagame/public/phases.ts';
import { amended } from '../../public/amendments.ts';
import { phaseName } from '../../public/clocks.ts';
import { restOfDay } from '../../public/day.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { ConsoleProps, ModuleConsole } from '../parts/module.tsx';
import { type Props, SeatProvider } from '../parts/seat.tsx';
import { Projector } from '../projector/projector.tsx';
import { Announce } from './announce.tsx';
import { Ledger } from './ledger.tsx';
import { Now } from './now.tsx';
import { Numbers } from './numbers.tsx';
import { PhaseControls } from './phase-controls.tsx';
import { Queue } from './queue.tsx';
import { Rulings } from './rulings.tsx';
import { SnapshotDesk } from './snapshot.tsx';

export function hallScreens(modules: readonly ModuleConsole[]): HallScreens<CrisisUnknownPublic> {
  const seated =
    (Screen: ComponentType<ConsoleProps>) =>
    (props: Props): ReactNode => (
      <SeatProvider {...props}>
        <Screen modules={modules} />
      </SeatProvider>
    );
  const urgent = modules.flatMap((module) => module.urgent?.decision ?? []);
  const owed = (props: Props): number => sum(modules.map(({ form }) => form?.waiting?.(props) ?? 0));
  return {
    timetable: ({ view: { public: board }, reference, clocks }) => ({
      phase: phaseName(board),
      clock: phaseClock(board),
      deadline: clocks[phaseClock(board)],
      secondsAfter: restOfDay(board, amended(reference, board.amendments).clocks),
    }),
    PhaseControls: seated(PhaseControls),
    Projector: seated(Projector),
    desks: [
      { title: 'Now', ...deciding('publish', 'proceed'), Panel: seated(Now) },
      { title: 'Queue', ...deciding('request', ...urgent), Panel: seated(Queue) },
      { title: 'Announce', Panel: seated(Announce) },
      ...modules.flatMap(({ desk }) => (desk ? { ...desk, Panel: seated(desk.Panel) } : [])),
      { title: 'Rulings', waiting: owed, Panel: seated(Rulings) },
      { title: 'Numbers', Panel: seated(Numbers) },
      { title: 'Ledger', Panel: seated(Ledger) },
      { title: 'Print', Panel: seated(SnapshotDesk) },
    ],
  };
}
