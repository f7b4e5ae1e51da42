import type { Screens } from '../../../client/kit/contract.ts';
import { NO_TALKING, narrate } from '../public/narrate.ts';
import { CORPORATION, type PartnershipsPublic } from '../public/types.ts';
import { coaching } from './coaching.ts';
import { Final } from './final.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';

export const screens: Screens<PartnershipsPublic> = {
  Table,
  Final,
  swing: {
    title: 'Needed cards in place',
    step: 'Turn',
    line: (seat, { name }) => ({ name: name(seat), colour: seat === CORPORATION ? 'var(--accent)' : '#8fc7f2' }),
  },
  Rules,
  narrate,
  isSequel: ({ type }) => type === 'kept' || type === 'replaced',
  isRoutine: ({ type }) => type === 'dealt',
  coaching,
  silence: (view) => (view.public.result ? undefined : NO_TALKING),
};
