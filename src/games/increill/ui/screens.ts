import '@fontsource-variable/fraunces/wght-italic.css';
import './chart/engraving.css';
import './chart/marks.css';
import './table.css';
import './timeline.css';
import './panels.css';
import './phone.css';
import './pages.css';
import type { Screens } from '../../../client/kit/contract.ts';
import { narrate } from '../public/narrate.ts';
import type { IncreillPublic } from '../public/types.ts';
import { coaching } from './coaching.ts';
import { Final } from './final.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';

export const screens: Screens<IncreillPublic> = {
  Table,
  Final,
  swing: {
    title: 'Points',
    step: 'Round',
    line: (seat, { name }) => ({ name: name(seat), colour: `var(--inc-seat-${seat})` }),
  },
  Rules,
  narrate,
  isRoutine: ({ type }) => type === 'order-rolled' || type === 'camped',
  coaching,
  hidesNothing: true,
};
