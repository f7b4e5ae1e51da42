import { useMemo } from 'react';
import { at } from '../../engine/lists.ts';
import type { Narration, PublicTypes } from '../../engine/types.ts';
import { HOST_NAME } from '../../protocol/messages.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import type { Film } from './film.ts';
import type { Frame } from './use-frame.ts';

/** What a game's screens get for one frame. Nothing is asked of the viewer, and no clock runs. */
export function useFrameProps({ film, step, view }: Frame): TableProps<PublicTypes> {
  const narration = useNarration(film);
  return useMemo(() => {
    const { table, events, steps } = film.programme;
    const seat = typeof film.viewpoint === 'number' ? film.viewpoint : undefined;
    return {
      ...narration,
      view,
      events: events.slice(0, at(steps, step).events),
      actor: seat,
      seat,
      seats: table.seats,
      facilitatorName: HOST_NAME,
      online: [...table.seats.keys()],
      decisions: [],
      otherRoles: [],
      clocks: {},
      outcome: step === film.last ? table.outcome : null,
      replay: true,
      sending: false,
      act: async () => false,
    };
  }, [film, step, view, narration]);
}

/** The sentences of each step. */
export function useScript(film: Film, screens: Screens): string[][] {
  const narration = useNarration(film);
  return useMemo(() => {
    const { events, steps } = film.programme;
    return steps.map((step, index) =>
      events
        .slice(steps[index - 1]?.events ?? 0, step.events)
        .flatMap((event) => screens.narrate(event, narration) ?? []),
    );
  }, [film, screens, narration]);
}

function useNarration({ programme: { table, reference } }: Film): Narration<PublicTypes> {
  return useMemo(() => ({ reference, name: (seat) => at(table.seats, seat).name }), [table, reference]);
}
