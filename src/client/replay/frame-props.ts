import { useMemo } from 'react';
import { at } from '../../engine/lists.ts';
import type { Narration, PublicTypes } from '../../engine/types.ts';
import { isolated } from '../../engine/words.ts';
import type { ReplayIndex } from '../../protocol/replay.ts';
import { formerAt, seatsAt } from '../former-names.ts';
import type { Screens, TableProps } from '../kit/contract.ts';
import type { ReplayLoader } from './loader.ts';
import type { Frame } from './use-frame.ts';

/** What a game's screens get for one frame. Nothing is asked of the viewer, and no clock runs. */
export function useFrameProps({ replay, step, view }: Frame): TableProps<PublicTypes> {
  return useMemo(() => {
    const { table, events, steps, formerNames } = replay.index;
    const told = at(steps, step).events;
    const seat = typeof replay.viewpoint === 'number' ? replay.viewpoint : undefined;
    return {
      ...narrationAt(replay.index, told - 1),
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
      outcome: step === replay.last ? table.outcome : null,
      replay: true,
      sending: false,
      act: async () => false,
      drafted: () => undefined,
      draft: () => undefined,
    };
  }, [replay, step, view]);
}

/** The sentences of each step. */
export function useScript(replay: ReplayLoader, screens: Screens): string[][] {
  return useMemo(() => {
    const { events, steps } = replay.index;
    return steps.map((step, index) =>
      events
        .slice(steps[index - 1]?.events ?? 0, step.events)
        .flatMap((event) => screens.narrate(event, narrationAt(replay.index, step.events - 1)) ?? []),
    );
  }, [replay, screens]);
}

function narrationAt({ table, reference, formerNames }: ReplayIndex, event: number): Narration<PublicTypes> {
  return { reference, name: (seat) => isolated((formerAt(formerNames, seat, event) ?? at(table.seats, seat)).name) };
}
