import './table.css';
import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import type { TableProps } from '../../../client/kit/contract.ts';
import { useHalfMade } from '../../../client/kit/half-made.ts';
import { range } from '../../../engine/lists.ts';
import { seatsAfter } from '../../../engine/seats.ts';
import { check } from '../public/check.ts';
import type { Action, EmpyrionPublic } from '../public/types.ts';
import { Centre } from './centre.tsx';
import { chosenMove } from './chosen-move.ts';
import { FactionPanel } from './faction.tsx';
import { Flights } from './flights.tsx';
import { Headquarters } from './headquarters.tsx';
import { OpenSheet } from './open-sheet.tsx';
import { type Held, type Scene, SceneContext } from './scene.ts';
import { TurnPrompt } from './turn-prompt.tsx';
import { wasteIn } from './waste.ts';

export function Table(props: TableProps<EmpyrionPublic>): ReactNode {
  const { view, reference, decisions, sending, act } = props;
  const decision = decisions.find(({ optional }) => !optional);
  // A reaction comes in front of what is being read, and so need not put it down.
  const during = decision?.ask.type === 'react' ? undefined : decision;
  const [held, setHeld, playedAtDeadline] = useHalfMade<EmpyrionPublic, Held>(props, during);
  const scene: Scene = {
    ...props,
    table: view.public,
    own: view.seat,
    content: reference,
    ask: decision?.ask,
    playing: decision?.ask.type === 'play' ? decision.ask : undefined,
    focus: held?.focus,
    choices: held?.choices ?? {},
    playedAtDeadline,
    choose(name, value): void {
      if (!held) return;
      const next = { ...held, choices: { ...held.choices, [name]: value } };
      const move = during && chosenMove(next, during.ask);
      const sound = move && check(during.ask, move, reference) === undefined && !wasteIn(move, scene);
      setHeld(next, sound ? move : undefined);
    },
    pickUp: (focus) => setHeld(focus && { focus, choices: {} }),
    answer(action: Action): void {
      if (decision && !sending) act(decision.id, action);
    },
  };

  const players = view.public.factions.length;
  const own = view.seat;
  const others = own ? seatsAfter(own.seat, players) : range(players);
  return (
    <SceneContext value={scene}>
      <TurnPrompt />
      <div
        className={classes('em-table column', !own && 'is-watched')}
        style={{ '--rivals': others.length } as CSSProperties}
      >
        <ul className="plain-list em-rivals one-column" aria-label={own ? 'Rivals' : 'Factions'}>
          {others.map((seat) => (
            <FactionPanel key={seat} seat={seat} />
          ))}
        </ul>
        <Centre />
        {own && <Headquarters own={own} />}
        <Flights />
      </div>
      <OpenSheet />
    </SceneContext>
  );
}
