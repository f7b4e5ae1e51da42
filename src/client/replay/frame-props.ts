import { useMemo } from 'react';
import { at } from '../../engine/lists.ts';
import type { Narration, PublicTypes } from '../../engine/types.ts';
import { isolated } from '../../engine/words.ts';
import { formerAt, seatsAt } from '../former-names.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import type { Film } from './film.ts';
import type { Frame } from './use-frame.ts';

/** What a game's screens get for one frame. Nothing is asked of the viewer, and no clock runs. */
export function useFrameProps({ film, step, view }: Frame): TableProps<PublicTypes> {
  return useMemo(() => {
    const { table, events, steps, formerNames } = film.index;
    const told = at(steps, step).events;
    const seat = typeof film.viewpoint === 'number' ? film.viewpoint : undefined;
    return {
      ...narrationAt(film, told - 1),
      view,
      events: events.slice(0, told),
      recent: events.slice(steps[step - 1]?.events ?? told, told),
      actor: seat,
      seat,
      seats: seatsAt(table.seats, formerNames, told - 1),
      facilitatorName: table.host.name,
      online: [...table.seats.keys()],
      decisions: [],
      otherRoles: [],
      clocks: {},
      outcome: step === film.last ? table.outcome : null,
      replay: true,
      sending: false,
      act: async () => false,
      drafted: () => undefined,
      draft: () => undefined,
    };
  }, [film, step, view]);
}

/** The sentences of each step. */
export function useScript(film: Film, screens: Screens): string[][] {
  return useMemo(() => {
    const { events, steps } = film.index;
    return steps.map((step, index) =>
      events
        .slice(steps[index - 1]?.events ?? 0, step.events)
        .flatMap((event) => screens.narrate(event, narrationAt(film, step.events - 1)) ?? []),
    );
  }, [film, screens]);
}

function narrationAt({ index: { table, reference, formerNames } }: Film, event: number): Narration<PublicTypes> {
  return { reference, name: (seat) => isolated((formerAt(formerNames, seat, event) ?? at(table.seats, seat)).name) };
}
