import type { Screens } from '../../../client/kit/contract.ts';
import { NO_TALKING, narrate } from '../public/narrate.ts';
import type { PartnershipsPublic } from '../public/types.ts';
import { Final } from './final.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';

export const screens: Screens<PartnershipsPublic> = {
  Table,
  Final,
  Rules,
  narrate,
  silence: (view) => (view.public.result ? undefined : NO_TALKING),
};
