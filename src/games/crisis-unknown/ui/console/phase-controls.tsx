import { type ReactNode, useState } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { useKept } from '../../../../client/kit/kept.ts';
import { Confirm } from '../../../../client/kit/sheet.tsx';
import { plural } from '../../../../engine/words.ts';
import { PHASES } from '../../phases.ts';
import { MOST_ROUNDS } from '../../public/terms.ts';
import { useFacts } from '../parts/facts.tsx';
import { ChangeSheet, submissionOf } from '../parts/fields.tsx';
import { useDecision } from '../parts/seat.tsx';

export function PhaseControls(): ReactNode {
  const { phase, rounds } = useFacts().board;
  const decision = useDecision('console');
  const [ending, setEnding] = useState<string>();
  const [counting, setCounting] = useKept('counting', false);
  if (!decision || PHASES[phase].part === 'finale') return null;
  return (
    <>
      {PHASES[phase].pace === 'timed' && (
        <Button onClick={() => setEnding(decision.id)}>End {PHASES[phase].name}</Button>
      )}
      <Button onClick={() => setCounting(true)}>{plural(rounds, 'round')}</Button>
      {ending === decision.id && (
        <Confirm
          title={`End ${PHASES[phase].name} now?`}
          verb="End it"
          onConfirm={() => decision.act({ type: 'end-phase', reason: 'Ended before its time' })}
          onClose={() => setEnding(undefined)}
        >
          Whatever is undecided takes its default. You will see the results before anyone else does.
        </Confirm>
      )}
      {counting && (
        <ChangeSheet
          change={{
            name: 'rounds',
            title: 'Add or drop a round',
            label: 'Rounds',
            value: rounds,
            limits: [decision.ask.fewestRounds, MOST_ROUNDS],
            note: `The game can now have ${decision.ask.fewestRounds} to ${MOST_ROUNDS} rounds. The forecast and the crisis follow.`,
          }}
          submission={(total, reason) => submissionOf(decision, { type: 'set-rounds', rounds: total, reason })}
          onClose={() => setCounting(false)}
        />
      )}
    </>
  );
}
