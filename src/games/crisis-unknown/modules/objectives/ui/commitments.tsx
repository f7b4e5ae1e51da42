import { type ReactNode, useState } from 'react';
import { Button } from '../../../../../client/kit/button.tsx';
import { Confirm, Sheet } from '../../../../../client/kit/sheet.tsx';
import { capitalised, percent } from '../../../../../engine/words.ts';
import { describeCondition } from '../../../public/describe-conditions.ts';
import { inForce } from '../../../public/numbers.ts';
import type { TeamId } from '../../../public/terms.ts';
import type { Option } from '../../../public/vocabulary.ts';
import { Effects } from '../../../ui/parts/effects.tsx';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { TeamPicker } from '../../../ui/parts/pickers.tsx';
import { useDecision } from '../../../ui/parts/seat.tsx';
import type { ObjectiveView } from '../public/types.ts';
import { ObjectiveCard } from './objective-card.tsx';

/** The options of an objective that is yet to be declared. */
export function Choice({ objective: { id, goal, team, declared } }: { objective: ObjectiveView }): ReactNode {
  const { names } = useFacts();
  const desk = useDecision('desk');
  const [chosen, setChosen] = useState<Option>();
  if (goal.type !== 'choice' || declared !== null) return null;
  const scope = { self: team };
  const needs = (option: Option): string => `${capitalised(describeCondition(option.condition, names, scope))}.`;
  const barred = (option: Option): string | undefined =>
    desk ? desk.refusal({ type: 'declare', objective: id, option: option.id }) : 'Not just now.';
  return (
    <>
      {goal.options.map((option) => (
        <button
          key={option.id}
          type="button"
          className="cu-tile"
          disabled={barred(option) !== undefined}
          onClick={() => setChosen(option)}
        >
          <strong>Declare: {option.title}</strong>
          <small>
            {needs(option)} {barred(option)}
          </small>
        </button>
      ))}
      {chosen && (
        <Confirm
          title={`Declare “${chosen.title}”?`}
          verb="Declare it"
          onConfirm={() => desk?.act({ type: 'declare', objective: id, option: chosen.id })}
          onClose={() => setChosen(undefined)}
        >
          <div className="stack">
            <p>Everyone hears of it, and it cannot be taken back. To score, this must be true at the end:</p>
            <p>{needs(chosen)}</p>
            <Effects effects={chosen.effects} scope={scope} />
          </div>
        </Confirm>
      )}
    </>
  );
}

export function Bets({ objective }: { objective: ObjectiveView }): ReactNode {
  const { board, names } = useFacts();
  const desk = useDecision('desk');
  const [betting, setBetting] = useState(false);
  const [on, setOn] = useState<TeamId>();
  if (objective.goal.type !== 'bets' || !desk?.ask.bets.length) return null;
  const aimOf = (team: TeamId | undefined): ObjectiveView | undefined =>
    board.objectives.find((aim) => aim.team === team);
  const note = (team: TeamId): string => `${aimOf(team)?.title} · ${percent(aimOf(team)?.completion ?? 0)}`;
  const aim = aimOf(on);
  const close = (): void => {
    setBetting(false);
    setOn(undefined);
  };
  return (
    <>
      <Button onClick={() => setBetting(true)}>
        Place a bet by the end of round {inForce(board, 'lastBettingRound', objective.team)}
      </Button>
      {betting && !aim && (
        <Sheet title="Who will succeed?" onClose={close} wide stacked>
          <p className="muted">You win a bet if that team meets its public objective in full. They are not told.</p>
          <TeamPicker label="Bet on" options={desk.ask.bets} value={on} onChange={setOn} note={note} />
        </Sheet>
      )}
      {aim && (
        <Confirm
          title={`Bet on ${names.the.team(aim.team)}?`}
          verb="Place the bet"
          onConfirm={() => desk.act({ type: 'bet', on: aim.team })}
          onClose={close}
        >
          <div className="stack">
            <ObjectiveCard objective={aim} />
            <p>A bet cannot be changed.</p>
          </div>
        </Confirm>
      )}
    </>
  );
}
