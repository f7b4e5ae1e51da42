import type { Term } from '../../../client/kit/explain.tsx';
import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { plural, signed } from '../../../engine/words.ts';
import { dollars } from '../public/cards.ts';
import type { Holding, HouseValues, Result } from '../public/types.ts';

export function holdingTerms({ nukes, millions }: Holding, goingSecond: number, house: HouseValues): Term[] {
  return [
    { label: `${plural(nukes, 'Nuke')} at ${house.nukePoints}`, value: nukes * house.nukePoints },
    { label: `${dollars(millions)} of Money`, value: millions },
    ...(goingSecond > 0 ? [{ label: 'Going second', value: signed(goingSecond) }] : []),
  ];
}

export function scoreTerms({ scores, declarer }: Result, seat: Seat, house: HouseValues): Term[] {
  const score = at(scores, seat);
  const terms = holdingTerms(score, score.goingSecond, house);
  if (score.nukeBonus) terms.push({ label: 'Most Nukes', value: signed(score.nukeBonus) });
  if (score.moneyBonus) terms.push({ label: 'Most Money', value: signed(score.moneyBonus) });
  if (seat === declarer) {
    const label = score.penalty ? 'Filled the War Line' : 'Filled the War Line, excused by most Nukes';
    terms.push({ label, value: signed(score.penalty) });
  }
  return terms;
}
