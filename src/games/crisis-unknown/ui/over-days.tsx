import type { ReactNode } from 'react';
import { RulesSection, VariantMark } from '../../../client/kit/rules.tsx';
import type { Say } from '../public/say.ts';

export function OverDays({ say }: { say: Say }): ReactNode {
  return (
    <RulesSection title="Over days">
      <p>
        In a game with daily deadlines, one visit a phase is enough, and these rules replace the ones that make you wait
        for others. You can change any order until the phase ends, even after Ready. As Play ends the votes are counted,
        then the pulses are fought, the markets are run and the card games are finished. <VariantMark />
      </p>
      <ul>
        <li>
          <strong>{say`The Council.`}</strong> Propose in Planning, and place cards in Play. At the count, every motion
          with enough cards passes. Then the one furthest from passing falls, each {say`nation’s`} cards on it go to the
          nearest of the others that it backs, and so on. Cards on the crisis’s motion stay there.
        </li>
        <li>
          <strong>The map.</strong> Seal orders for every pulse at once. One that has become impossible or too dear is
          dropped and costs nothing, and the rest go ahead. A strike also needs its key, which the {say`Representative`}{' '}
          can turn before or after it is ordered.
        </li>
        <li>
          <strong>The markets.</strong> Seal a bid, the front or back of the queue, and a shopping list with a price
          limit for each share. At your turn your gift to the crisis is set aside, and the list is bought from the top.
          If the share that you named has gone you get an empty one or, if you allow raids, the largest rival’s.
        </li>
        <li>
          <strong>Partnerships.</strong> Each officer names a project, and the lot decides if they differ. Take a turn
          whenever you look in. A stand-in who knows only what you know plays the rest.
        </li>
        <li>
          <strong>Offers, accords and questions</strong> wait through the next phase, and an offer of a pact through the
          next round. An offer lapses sooner if its motion has closed, no contract is left to award, or its maker cannot
          cover it after the next income, and so does an accord about sheets that are in.
        </li>
      </ul>
    </RulesSection>
  );
}
