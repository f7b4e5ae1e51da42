import type { Screens } from '../../../client/kit/contract.ts';
import { at } from '../../../engine/lists.ts';
import { isSequel, narrate } from '../public/narrate.ts';
import type { EmpyrionPublic } from '../public/types.ts';
import { SEAT_COLOURS } from './art.ts';
import { coaching } from './coaching.ts';
import { Final } from './final.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';

export const screens: Screens<EmpyrionPublic> = {
  Table,
  Final,
  swing: {
    title: 'Influence',
    step: 'Round',
    line: (seat, { name }) => ({ name: name(seat), colour: at(SEAT_COLOURS, seat) }),
  },
  Rules,
  narrate,
  isSequel,
  isRoutine: ({ type }) => ['dealt', 'turn', 'ended'].includes(type),
  isAnsweredInAdvance: (ask) => ask.type === 'react' && ask.standing !== 'ask',
  coaching,
};
