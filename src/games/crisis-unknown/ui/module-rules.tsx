import type { ReactNode } from 'react';
import { HouseMark, RulesSection, RulingMark } from '../../../client/kit/rules.tsx';
import { TACTIC_EFFECTS, TACTIC_NAMES, TACTICS } from '../../partnerships/public/cards.ts';
import { RIVAL_SURCHARGE, TAKEOVER_SURCHARGE } from '../modules/markets/public/prices.ts';
import type { Reference } from '../public/reference.ts';

export function ModuleRules({ reference: { numbers } }: { reference: Reference }): ReactNode {
  return (
    <>
      <RulesSection title="The Security Council">
        <p>
          A nation has one vote card a round, another if it bought the second vote, and one for each city that it holds.
          Representatives share their cards among the resolutions on the table, and may propose their own.
        </p>
        <p>
          Cards are placed in the open, only in favour, and can be moved until a resolution reaches its threshold. It
          then passes at once and uses up the cards on it. Your own proposal needs more than half of the round’s cards.
          There is no veto. <RulingMark />
        </p>
      </RulesSection>
      <RulesSection title="The world map">
        <p>
          Armies fight on land, and cruisers and carriers at sea. A ship can bridge one sea between two shores, or ferry
          armies at reduced speed. A carrier is also an airbase, and losing one shakes its nation.
        </p>
        <h4 className="eyebrow">
          Orders and combat <HouseMark />
        </h4>
        <ul>
          <li>
            Orders are sealed and resolve together, in {numbers.pulses} pulses a round. All are paid from that round’s
            Military.
          </li>
          <li>
            Entering a region costs {numbers.moveCost}, or {numbers.ruggedCost} if it is rugged. In a pulse an army
            moves {numbers.armyRange} regions and a ship {numbers.shipRange}, less 1 for each army aboard (
            {numbers.mostFerried} at most).
          </li>
          <li>
            Power costs {numbers.powerCost} a point, up to {numbers.mostPower} a unit, and is secret until the unit
            fights. A unit’s strength is 1 more than its power. The strongest nation in a sea controls it.
          </li>
          <li>
            A base costs {numbers.baseCost}, in a city that you hold or occupy with a unit in or beside it. Rebuilding a
            lost unit at home costs {numbers.rebuildCost}, or {numbers.carrierCost} for a carrier.
          </li>
          <li>
            Nobody fights without a declared attack. Each side adds its strength, a die and {numbers.airBonus} for each
            air power card, which needs a base or carrier in that theater. Defenders add {numbers.ruggedDefence} in
            rugged ground, are joined by allies who are present, and win ties.
          </li>
          <li>
            The loser gives up its weakest unit, or two if beaten by {numbers.routMargin} or more, and retreats. Each
            winning unit loses 1 power. A lost carrier costs {numbers.carrierLoss} stability.
          </li>
          <li>
            Defeating a city’s garrison occupies it, which costs {numbers.occupationCost} stability and silences its
            vote.
          </li>
          <li>
            A nuclear strike costs {numbers.strikeCost} Military, destroys everything in a region and worsens the
            crisis. The attacker loses {numbers.strikeStability} stability and {numbers.strikeSupport} base Support, a
            nation struck at home {numbers.homelandHit} stability, and every nation {numbers.fallout}. A facilitator
            must confirm it or, with none, the attacker’s Representative.
          </li>
        </ul>
      </RulesSection>
      <RulesSection title="The markets">
        <p>
          Markets Officers bid Capital for turn order. The lowest bidder chooses a place in the queue first and the
          highest last. Then each in turn makes all of their purchases.
        </p>
        <p>
          A share costs its market’s base cost, plus {RIVAL_SURCHARGE} for each other corporation in that market, plus{' '}
          {TAKEOVER_SURCHARGE} if you take it from one of them. At base cost 2 with two rivals, an empty share costs 4
          and a takeover 5. Prices are fixed before any share moves.
        </p>
        <p>
          Bids are sealed and everyone pays theirs. You pay for rivals even in a market where you already hold shares.{' '}
          <RulingMark />
        </p>
      </RulesSection>
      <RulesSection title="Partnerships">
        <p>
          A nation and a corporation play a short card game together, in silence. Each secretly needs one of four
          backings. They win if the four hidden cards between them end as two of each player’s backing. On your turn,
          draw a card and play one for its action:
        </p>
        <ul>
          {TACTICS.map((tactic) => (
            <li key={tactic}>
              <strong>{TACTIC_NAMES[tactic]}</strong> {TACTIC_EFFECTS[tactic]}
            </li>
          ))}
        </ul>
        <p>
          The game ends after the turn that leaves one card in the deck. A win gives each side a card of its own
          backing, and moves their project a step.
        </p>
        <p>
          Teams that pick each other in Planning are paired first, then last round’s pairs, then the rest by lot. A pair
          has {numbers.partnershipGames} tries a round. <RulingMark /> A project takes {numbers.projectSteps} steps, and
          then rewards both sides for good. <HouseMark />
        </p>
      </RulesSection>
      <RulesSection title="Special operations">
        <p>Only the Intelligence Officer runs them, with the Support that the sheet set aside.</p>
        <p>
          Each standard operation shows its cost and odds, and its result is private. The steps of a storyline are
          operations too, but public. With a facilitator you may also describe an operation of your own and ask for a
          ruling. <HouseMark />
        </p>
      </RulesSection>
    </>
  );
}
