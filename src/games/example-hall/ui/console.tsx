import { type ReactNode, useState } from 'react';
import type { HallScreens } from '../../../client/kit/contract.ts';
import { Prompt } from '../../../client/kit/prompt.tsx';
import { phaseClock, phaseTitle } from '../../../megagame/public/phases.ts';
import type { HallRequest } from '../../../megagame/public/requests.ts';
import { Announcements } from '../../../megagame/ui/announcements.tsx';
import { AnswerSheet } from '../../../megagame/ui/answer-sheet.tsx';
import { EndPhase } from '../../../megagame/ui/end-phase.tsx';
import { HeldResult } from '../../../megagame/ui/held-result.tsx';
import { Bullets } from '../../../megagame/ui/panel.tsx';
import { type AnswerProps, RequestQueue } from '../../../megagame/ui/request-queue.tsx';
import { deciding, useTable } from '../../../megagame/ui/table-context.tsx';
import { narrate } from '../public/narrate.ts';
import { type Event, type FloodPlainPublic, PHASES, ROLES } from '../public/types.ts';
import { Towns, withTable } from './parts.tsx';

export const hallScreens: HallScreens<FloodPlainPublic> = {
  timetable: ({ view: { public: board }, reference, clocks }) => ({
    phase: phaseTitle(PHASES[board.phase], board.round),
    clock: phaseClock(board),
    deadline: clocks[phaseClock(board)],
    secondsAfter: (board.rounds - board.round) * reference.councilSeconds,
  }),
  PhaseControls: withTable(() => <EndPhase phase={PHASES[useTable<FloodPlainPublic>().view.public.phase]} />),
  Projector: withTable(Projector),
  desks: [{ title: 'Now', ...deciding('publish', 'request'), Panel: withTable(Now) }],
};

function Now(): ReactNode {
  const { towns } = useTable<FloodPlainPublic>().reference;
  return (
    <div className="mg-columns">
      <div className="mg-stack">
        <HeldResult<Event> title="The flood">{(preview) => <Bullets items={preview.map(narrate)} />}</HeldResult>
        <RequestQueue<HallRequest>
          hint="The Envoys’ pleas arrive here."
          title={({ team }) => `A plea from ${towns.find(({ id }) => id === team)?.name}`}
          Summary={({ request }) => <blockquote>{request.text}</blockquote>}
          Answer={Answer}
        />
      </div>
      <Announcements
        roles={Object.entries(ROLES).map(([id, { title }]) => [id, title])}
        teams={towns.map(({ id, name }) => [id, name])}
      />
      <Towns />
    </div>
  );
}

function Answer(props: AnswerProps<HallRequest>): ReactNode {
  const [granted, setGranted] = useState(true);
  return <AnswerSheet {...props} title="Relief" granted={granted} onVerdict={setGranted} grant={{ type: 'grant' }} />;
}

function Projector(): ReactNode {
  const {
    view: { public: board },
    clocks,
  } = useTable<FloodPlainPublic>();
  return (
    <div className="mg-page" style={{ zoom: 3 }}>
      <Prompt title={phaseTitle(PHASES[board.phase], board.round)} deadline={clocks[phaseClock(board)]} />
      <Towns />
    </div>
  );
}
