import type { ReactNode } from 'react';
import { Button } from '../../../../client/kit/button.tsx';
import { useKept } from '../../../../client/kit/kept.ts';
import { plural } from '../../../../engine/words.ts';
import { EndPhase } from '../../../../megagame/ui/end-phase.tsx';
import { submissionOf } from '../../../../megagame/ui/fields.tsx';
import { PHASES } from '../../phases.ts';
import { isAtTables } from '../../public/stages.ts';
import { MOST_ROUNDS } from '../../public/terms.ts';
import { useFacts } from '../parts/facts.tsx';
import { ChangeSheet } from '../parts/fields.tsx';
import { useDecision } from '../parts/seat.tsx';

export function PhaseControls(): ReactNode {
  const { board } = useFacts();
  const { phase, rounds } = board;
  const decision = useDecision('console');
  const [counting, setCounting] = useKept('counting', false);
  if (!decision || PHASES[phase].part === 'finale') return null;
  return (
    <>
      {isAtTables(board) ? (
        <EndPhase key="tables" phase={{ name: 'the tables', pace: 'timed' }}>
          Partnerships games on screen are judged as they lie, and the map and the markets open.
        </EndPhase>
      ) : (
        <EndPhase phase={PHASES[phase]} />
      )}
      <Button onClick={() => setCounting(true)}>{plural(rounds, 'round')}</Button>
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
