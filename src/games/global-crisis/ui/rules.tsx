import type { ReactNode } from 'react';
import { Sum } from '../../../client/kit/explain.tsx';
import { HouseMark, RulesSection, Ruling, RulingMark, VariantMark, Variants } from '../../../client/kit/rules.tsx';
import { plural, signed } from '../../../engine/words.ts';
import {
  CARD_NAMES,
  DRAW_AFTER_UNREST,
  FACES,
  type Face,
  OPENING_HAND,
  RULEBOOK_DECK,
  sizeOf,
} from '../public/cards.ts';
import { effectOf } from '../public/effects.ts';
import { MOST_MONEY_BONUS, MOST_NUKES_BONUS, WAR_PENALTY } from '../public/score.ts';
import type { Content } from '../public/types.ts';
import { variantsOf } from '../public/variants.ts';
import { Card } from './cards.tsx';

const NOTES: Record<Face, { mark?: ReactNode; note: string }> = {
  nuke: { mark: <HouseMark />, note: 'Once flipped, it is open to Sanctions.' },
  'money-100': { mark: <RulingMark />, note: 'Money scores a point for each $1m.' },
  'money-250': { mark: <RulingMark />, note: 'Once flipped, Money is open to Economic Failure.' },
  'money-500': { mark: <RulingMark />, note: 'The bonus for Money goes by dollars, not by cards.' },
  spy: { mark: <HouseMark />, note: 'You pick them blind.' },
  inspection: { mark: <RulingMark />, note: 'Rivals with none are skipped, even if that is all of them.' },
  sanctions: { mark: <RulingMark />, note: 'It goes to the discards.' },
  'economic-failure': { mark: <RulingMark />, note: 'From $250m, $250m and $100m it takes the two larger cards.' },
  'cover-up': { mark: <HouseMark />, note: 'Then all your secret cards are shuffled, so rivals lose track of them.' },
  'civil-unrest': { mark: <RulingMark />, note: 'It has a section of its own, below.' },
  peace: { mark: <HouseMark />, note: 'That buys time when you are behind.' },
  war: { note: 'It is the one order that stays on the table.' },
};

export function Rules({ reference }: { reference: Content }): ReactNode {
  const { firstPlayer, turnSeconds, nukePoints, goingSecond, warLine, deck } = reference;
  return (
    <>
      <Variants variants={variantsOf(reference)} />
      <RulesSection title="The aim">
        <p>
          Two to four countries are sliding towards war. You lead one, under any name that you like, and build a secret{' '}
          <strong>stockpile</strong> of Nukes and Money. When war comes, the highest score wins.
        </p>
      </RulesSection>
      <RulesSection title="A turn">
        <p>
          Everyone starts with {OPENING_HAND} cards.{' '}
          {firstPlayer === 'random' ? 'The first player is drawn by lot.' : `Seat ${firstPlayer + 1} goes first.`}{' '}
          <RulingMark />
        </p>
        <p>You draw a card. Then you may do either of these, both in any order, or neither:</p>
        <ul>
          <li>Add one Nuke or Money card to your stockpile, face down.</li>
          <li>
            Play one <strong>order</strong>, which is any other card, face up.
          </li>
        </ul>
        <p className="screen-only">
          Tap a card in your hand, then one of the targets that light up. Any other card explains itself on a tap.
        </p>
        <p>
          Some orders <strong>flip</strong> secret cards. A flipped card scores as before, but now rivals can destroy
          it.
        </p>
      </RulesSection>
      <RulesSection title="The end">
        <p>
          War is declared once the <strong>War Line</strong> holds {warLine} War cards, or someone has to draw and
          cannot. Stockpiles score, secret or flipped. Hands do not.
        </p>
        <Sum
          terms={[
            { label: 'Each Nuke', value: nukePoints },
            { label: 'Each $1m of Money', value: 1 },
            { label: 'Most Nukes', value: signed(MOST_NUKES_BONUS) },
            { label: 'Most Money, in dollars', value: signed(MOST_MONEY_BONUS) },
            { label: 'Filling the War Line without the most Nukes', value: signed(-WAR_PENALTY) },
          ]}
        />
        <p>Countries that tie for a bonus each get all of it.</p>
        {goingSecond > 0 && (
          <p>
            In a game of two, whoever goes second starts with {plural(goingSecond, 'point')}. <HouseMark />
          </p>
        )}
      </RulesSection>
      <RulesSection title={`The ${sizeOf(deck)} cards`}>
        <p>
          The rulebook does not print the cards. A ruling is rebuilt from its hints, and a house rule is Brink’s own.
        </p>
        <ul className="plain-list gc-gallery">
          {FACES.filter((face) => deck[face] > 0).map((face) => (
            <li key={face}>
              <Card face={face} house={reference} />
              <div>
                <strong>
                  {CARD_NAMES[face]} ×{deck[face]}
                </strong>{' '}
                {NOTES[face].mark} {deck[face] !== RULEBOOK_DECK[face] && <VariantMark />}
                <p>
                  {effectOf(face, reference)} {NOTES[face].note}
                </p>
              </div>
            </li>
          ))}
        </ul>
      </RulesSection>
      <RulesSection title="Civil Unrest">
        <ol>
          <Ruling>The rival’s hand is discarded for all to see.</Ruling>
          <li>Its War cards join the line. If they fill it, the game is over and it counts as your doing.</li>
          <li>
            Otherwise you may play one of the rest at once, but never save it for later. A Nuke or Money card joins your
            stockpile already flipped.
          </li>
          <Ruling>That free play is on top of your turn’s two, and may be another Civil Unrest.</Ruling>
          <li>The rival’s next draw is {DRAW_AFTER_UNREST} cards.</li>
        </ol>
      </RulesSection>
      <RulesSection title="Fine points">
        <ul>
          <li>“Up to” leaves no room for mercy: you take as much as you can without going over.</li>
          <Ruling>When there are several ways to take that much, the attacker picks.</Ruling>
          <Ruling>An order with no target cannot be played, except Inspection.</Ruling>
          <Ruling>
            Drawing the last card is safe. The first draw that falls short ends the game, with no penalty.
          </Ruling>
          <Ruling>A bonus takes at least one card of its kind, and a tie for most Nukes lifts the penalty.</Ruling>
          <Ruling>A tie on points is a shared win.</Ruling>
          {turnSeconds > 0 && (
            <li>
              A turn may take {plural(turnSeconds, 'second')}, and then ends with nothing more played. <HouseMark />
            </li>
          )}
        </ul>
      </RulesSection>
    </>
  );
}
