import '@fontsource/barlow-semi-condensed/latin-600.css';
import type { Screens } from '../../../client/kit/contract.ts';
import { narrate } from '../public/narrate.ts';
import type { CrisisUnknownPublic } from '../public/types.ts';
import { Final } from './epilogue/final.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';

export const screens: Screens<CrisisUnknownPublic> = {
  Table,
  Final,
  Rules,
  narrate,
  isSignOff: ({ type }) => type === 'ready',
};
