import type { ReactNode } from 'react';
import { HouseMark, RulesSection, RulingMark } from '../../../../../client/kit/rules.tsx';
import { signed } from '../../../../../engine/words.ts';
import { allows } from '../../../phases.ts';
import { unspent } from '../../../public/modules.ts';
import { sayIn } from '../../../public/say.ts';
import { MODULE_ICONS } from '../../../ui/parts/icons.ts';
import type { ModuleUi, Progress, RulesProps } from '../../../ui/parts/module.tsx';
import type { Props } from '../../../ui/parts/seat.tsx';
import { MOST_CITY_BIDS } from '../public/types.ts';
import { Planning } from './planning.tsx';

export const planningUi: ModuleUi = {
  tabs: [
    {
      id: 'plan',
      label: 'Plan',
      Icon: MODULE_ICONS.planning,
      Screen: Planning,
      place: 'planning',
      step: { order: -2, duty: 'sheet', progress },
    },
  ],
  Rules,
  loadConsole: async () => (await import('./console.tsx')).planningConsole,
};

function progress({ view, decisions, reference }: Props): Progress | undefined {
  const say = sayIn(reference);
  if (!allows(view.public, 'sheet')) return undefined;
  if (!view.team?.nation) return { state: 'open', note: 'See your income, your shares and their prices.' };
  const sheet = decisions.find(({ ask }) => ask.type === 'sheet')?.ask;
  if (sheet?.type !== 'sheet') return { state: 'done', note: 'The sheet is not yours to write.' };
  const more = view.public.crisis ? '. The crisis needs some too.' : ', or tap Suggest.';
  if (!sheet.planned) return { state: 'open', note: say`Share out your ${sheet.support} Support${more}` };
  const [left] = unspent(view.public, [sheet], say);
  return left ? { state: 'open', note: left } : { state: 'done', note: say`All your Support is spent.` };
}

function Rules({ reference }: RulesProps): ReactNode {
  const say = sayIn(reference);
  const { numbers } = reference;
  return (
    <RulesSection title={say`A nation’s sheet`}>
      <p>
        {say`Support is`} shared between four areas, and any of them can set some aside for special operations. What is
        not spent by the end of the round is lost, {say`Support cards`} included.
      </p>
      <ul>
        <li>
          <strong>{say`Military`}</strong> {say`pays for the Commander’s orders.`}
        </li>
        <li>
          <strong>{say`Diplomacy`}</strong> bids on up to {MOST_CITY_BIDS} neutral cities. Bids add up over the game,
          and the city is <strong>aligned</strong> with the highest total, which casts its vote. It also buys a second
          vote, for {numbers.secondVoteCost}. <HouseMark /> A city stays as it is on a tie, and nobody sees a rival’s
          total. <RulingMark />
        </li>
        <li>
          <strong>{say`Government`}</strong> {say`adds to your stability.`}
        </li>
        <li>
          <strong>{say`Espionage`}</strong> takes from the {say`stability`} of one other {say`nation`}. With{' '}
          {say`stability`} 3, {say`Government`} 3 and 8 {say`Espionage`} against you, you end on −2. You are not told
          who did it. <RulingMark />
        </li>
      </ul>
      <p>
        {say`Stability runs from`} {signed(numbers.stabilityFloor)} to {signed(numbers.stabilityCeiling)}, and every{' '}
        {numbers.stabilityPerSupport} of it moves your income by 1. Unrest strikes at {signed(numbers.unrestAt)}, and
        upheaval after {numbers.upheavalRounds} rounds running at {signed(numbers.upheavalAt)} or below. <HouseMark />
      </p>
    </RulesSection>
  );
}
