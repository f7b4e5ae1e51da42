import './table.css';
import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import type { TableProps } from '../../../client/kit/contract.ts';
import { useHalfMade } from '../../../client/kit/half-made.ts';
import { range } from '../../../engine/lists.ts';
import { seatsAfter } from '../../../engine/seats.ts';
import type { Action, EmpyrionPublic } from '../public/types.ts';
import { Centre } from './centre.tsx';
import { FactionPanel } from './faction.tsx';
import { Flights } from './flights.tsx';
import { Headquarters } from './headquarters.tsx';
import { OpenSheet } from './open-sheet.tsx';
import { type Held, type Scene, SceneContext } from './scene.ts';
import { TurnPrompt } from './turn-prompt.tsx';

export function Table(props: TableProps<EmpyrionPublic>): ReactNode {
  const { view, reference, decisions, sending, act } = props;
  const decision = decisions.find(({ optional }) => !optional);
  // A reaction comes in front of what is being read, and so need not put it down.
  const during = decision?.ask.type === 'react' ? undefined : decision?.id;
  const [held, setHeld] = useHalfMade<Held>('empyrion:held', during);
  const scene: Scene = {
    ...props,
    table: view.public,
    own: view.seat,
    content: reference,
    ask: decision?.ask,
    playing: decision?.ask.type === 'play' ? decision.ask : undefined,
    focus: held?.focus,
    choices: held?.choices ?? {},
    choose: (name, value) => setHeld(held && { ...held, choices: { ...held.choices, [name]: value } }),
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
      <div className={classes('em-table', !own && 'is-watched')} style={{ '--rivals': others.length } as CSSProperties}>
        <ul className="plain-list em-rivals" aria-label={own ? 'Rivals' : 'Factions'}>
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
