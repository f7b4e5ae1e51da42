import { fixed } from '../../../../engine/json.ts';
import { must } from '../../../../engine/lists.ts';
import { id, is, object } from '../../fields.ts';
import type { Module } from '../../module.ts';
import type { Event } from '../../public/events.ts';
import { recordOf, type TeamId } from '../../public/terms.ts';
import { officeOf, type State } from '../../state.ts';
import type { Turn } from '../../turn.ts';
import { relationsBot } from './bot/index.ts';
import { relationsPublic } from './public/index.ts';
import { memoryOf } from './public/memories.ts';
import type { Recollection } from './public/types.ts';
import { afterSeeing, MEMORABLE } from './public/witness.ts';

export const relations: Module = {
  public: relationsPublic,
  actions: [object({ type: is('denounce'), team: id })],
  procedures: {},
  errands: {
    denounce(turn, accuser, { team }) {
      const { round } = must(memoryOf(officeOf(turn.state, accuser).memories, team, 'broke-promise'));
      turn.emit({ type: 'denounced', accuser, team, when: round });
    },
  },
  witness: recordOf(MEMORABLE, () => remember),
  bot: relationsBot,
};

export function recollections(state: State): Recollection[] {
  return Object.entries(state.offices).map(([team, { temperament, memories }]) => ({
    team,
    temperament: temperament.id,
    memories,
  }));
}

function remember(turn: Turn, team: TeamId, event: Event): void {
  const office = officeOf(turn.state, team);
  const memories = afterSeeing(office.memories, team, event, turn);
  if (memories !== office.memories) office.memories = fixed(memories);
}
