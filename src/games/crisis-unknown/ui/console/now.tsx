import { BookOpen, Megaphone, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { count, must } from '../../../../engine/lists.ts';
import { plural } from '../../../../engine/words.ts';
import { HeldResult } from '../../../../megagame/ui/held-result.tsx';
import { Panel, Tag } from '../../../../megagame/ui/panel.tsx';
import { SendButton } from '../../../../megagame/ui/send-button.tsx';
import { hasBegun, hasEnded, phaseOf } from '../../phases.ts';
import { amended } from '../../public/amendments.ts';
import type { Event } from '../../public/events.ts';
import { ChapterPage } from '../epilogue/chapter.tsx';
import { useFacts } from '../parts/facts.tsx';
import { type ConsoleProps, Each } from '../parts/module.tsx';
import { useDecision, useSeat } from '../parts/seat.tsx';
import { PHASE_WORDS } from '../phase-words.ts';
import { Preview } from './preview.tsx';

const COLUMNS = ['left', 'middle', 'right'] as const;

/** What the phase asks of a facilitator, and every module at a glance. */
export function Now({ modules }: ConsoleProps): ReactNode {
  const { board } = useFacts();
  if (hasEnded(board)) return <EpilogueControls />;
  return (
    <div className="mg-stack">
      {!hasBegun(board) && <Briefing />}
      {phaseOf(board).inPlay && (
        <>
          <div className="mg-columns">
            {COLUMNS.map((column) => (
              <div key={column} className="mg-stack">
                <Each of={modules.map(({ glance }) => glance?.[column])} />
              </div>
            ))}
          </div>
          <Each of={modules.map(({ glance }) => glance?.below)} />
        </>
      )}
      <Each of={modules.map(({ Prelude }) => Prelude)} />
      <HeldResult<Event> title={PHASE_WORDS[board.phase].held?.preview ?? 'Preview'}>
        {(preview) => <Preview preview={preview} />}
      </HeldResult>
      <Each of={modules.map(({ Summary }) => Summary)} />
    </div>
  );
}

function Briefing(): ReactNode {
  const { board, reference } = useFacts();
  const minutes = Math.round(amended(reference, board.amendments).clocks.briefing / 60);
  const { seats } = useSeat();
  const [ruling, proceed] = [useDecision('console'), useDecision('proceed')];
  const people = [...seats.keys()].filter((seat) => !seats[seat]?.bot);
  return (
    <Panel title="The briefing" icon={<Megaphone size={18} />}>
      <p>
        {board.sealed
          ? 'Objectives are sealed, so that nobody who changes team has read them. Open them when everyone is in their place.'
          : `Objectives are open. ${count(people, (seat) => board.ready[seat] === true)} of the ${people.length} seats with people in them are ready.`}
      </p>
      {minutes > 0 && (
        <p className="muted">
          The timetable allows it {plural(minutes, 'minute')}, but it ends only when you start round 1.
        </p>
      )}
      <div className="actions">
        {board.sealed && (
          <SendButton tone="primary" onClick={() => ruling?.act({ type: 'unseal', reason: 'The briefing has begun' })}>
            Open the objectives
          </SendButton>
        )}
        <SendButton tone={board.sealed ? undefined : 'primary'} onClick={() => proceed?.act({ type: 'proceed' })}>
          Start round 1
        </SendButton>
      </div>
    </Panel>
  );
}

function EpilogueControls(): ReactNode {
  const told = useFacts().board.epilogue;
  const { view } = useSeat();
  const chapters = must(view.facilitator).epilogue;
  const proceed = useDecision('proceed');
  const [showing, next] = [told.at(-1), chapters[told.length]];
  const verb = next ? `Show “${next.title}”` : 'Open the debrief';
  const progress = `${told.length} of ${chapters.length} told`;
  return (
    <div className="mg-stack">
      <Panel title="The epilogue" icon={<BookOpen size={18} />} aside={<Tag>{progress}</Tag>}>
        <p>
          Each chapter goes to the projector and every phone when you show it. Read it aloud, and move on when the hall
          is ready.{!next && proceed && ' Opening the debrief ends the game, and there is no going back from it.'}
        </p>
        {proceed && (
          <div className="mg-spread">
            <SendButton disabled={told.length === 0} onClick={() => proceed.act({ type: 'go-back' })}>
              <Undo2 size={18} /> Go back
            </SendButton>
            <SendButton tone="primary" onClick={() => proceed.act({ type: 'proceed' })}>
              {verb}
            </SendButton>
          </div>
        )}
      </Panel>
      {showing && <ChapterPage key={told.length} chapter={showing} />}
    </div>
  );
}
