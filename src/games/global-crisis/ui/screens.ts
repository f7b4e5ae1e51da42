import '@fontsource/special-elite/latin-400.css';
import type { Screens } from '../../../client/kit/contract.ts';
import { narrate } from '../public/narrate.ts';
import type { GlobalCrisisPublic } from '../public/types.ts';
import { Final } from './final.tsx';
import { Rules } from './rules.tsx';
import { Table } from './table.tsx';

export const screens: Screens<GlobalCrisisPublic> = { Table, Final, Rules, narrate };
