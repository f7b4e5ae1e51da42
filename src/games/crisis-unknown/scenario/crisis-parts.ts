import type { Operation } from '../public/reference.ts';
import type { Area, FrontId } from '../public/terms.ts';
import type { Condition, Effect } from '../public/vocabulary.ts';
import { MARKETS } from './markets.ts';
import { atLeast, resize } from './shorthand.ts';
import type { Crisis, FrontPlan } from './types.ts';

/** How each front is fought, where that is the same in every crisis. */
export const EFFORTS = {
  planning: 'Nations give Support as relief on their sheets.',
  markets: 'Markets Officers give Capital as they buy.',
  partnerships: 'Pairs work on the crisis, and teams spend Expert backing on research.',
  operations: 'Intelligence Officers run the crisis’s operations.',
};

export const front = (id: FrontId, need: number, title: string, text: string): FrontPlan => ({ id, title, text, need });
export const aid = (amount: number): Effect => ({ type: 'aid', front: 'operations', amount });
export const margin = (amount: number): Condition => atLeast(amount, { type: 'margin' });
export const everyMarket = (amount: number): Effect[] => MARKETS.map(({ id }) => resize(id, amount));

export function mission(
  id: string,
  title: string,
  text: string,
  terms: [Area, cost: number, percent: number],
  effects: Effect[],
  otherwise: Effect[] = [],
): Operation {
  const [area, cost, percent] = terms;
  return { id, title, text, targets: [], area, cost, percent, effects, otherwise };
}

type Tale = [title: string, text: string];

export function temptations(nation: Tale, corporation: Tale): Crisis['temptations'] {
  return {
    nation: { title: nation[0], text: nation[1], windfall: 2 },
    corporation: { title: corporation[0], text: corporation[1], windfall: 4 },
  };
}

/** For a crisis that has none of its own. */
export const USUAL_TEMPTATIONS = temptations(
  ['Raid the emergency budget', 'It was voted in a hurry, and nobody is checking where it goes.'],
  ['Raise your prices', 'Frightened customers do not shop around.'],
);
