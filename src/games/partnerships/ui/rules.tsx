import type { ReactNode } from 'react';
import { HouseMark, RulesSection, Ruling } from '../../../client/kit/rules.tsx';
import { at } from '../../../engine/lists.ts';
import { BACKINGS, TACTIC_EFFECTS, TACTIC_NAMES, TACTICS } from '../public/cards.ts';
import type { Options } from '../public/types.ts';
import { CardArt } from './cards.tsx';

export function Rules({ reference }: { reference: Options & { turnSeconds?: number } }): ReactNode {
  return (
    <>
      <RulesSection title="The aim">
        <p>
          You and your partner win or lose together. Each of you secretly needs a different backing: Political, Media,
          Business or Expert. Between you lie four hidden cards, the <strong>negotiation</strong>. You win if it ends up
          holding two cards of your backing and two of your partner’s.
        </p>
        <p>
          You may not talk, so the only way to learn what your partner needs is to watch what they place and remove.
        </p>
      </RulesSection>
      <RulesSection title="A turn">
        <ol>
          <li>You draw, so that you hold two cards. The corporation has the first turn.</li>
          <li>You discard one of them face up, and must then carry out its action.</li>
        </ol>
        <p>
          The game is over after any turn that leaves the deck with one card or none. That makes nine turns, less one
          for each card replaced from the deck.
        </p>
      </RulesSection>
      <RulesSection title="The cards">
        <p>There are sixteen: each of the four backings with each of these four actions.</p>
        <ul className="plain-list pt-gallery">
          {TACTICS.map((tactic, index) => (
            <li key={tactic} aria-label={`${TACTIC_NAMES[tactic]}: ${TACTIC_EFFECTS[tactic]}`}>
              <CardArt face={`${at(BACKINGS, index)}-${tactic}`} up />
            </li>
          ))}
        </ul>
      </RulesSection>
      <RulesSection title="Fine points">
        <ul>
          <li>A card is turned face down as it enters the negotiation, and stays face down when it leaves.</li>
          <Ruling>
            The rulebook gives two of the actions each other’s names in one place. Brink goes by the printed cards.
          </Ruling>
          <Ruling>
            Your card reaches the discard pile before you act, so “{TACTIC_NAMES.exchange}” can trade itself in.
          </Ruling>
          <Ruling>With “{TACTIC_NAMES.swap}” you see the card that you take.</Ruling>
          <Ruling>Your partner sees the card that you play and the places that you touch, and nothing more.</Ruling>
          <li className="screen-only">
            {reference.memory === 'on'
              ? 'Memory is on: a face-down card that you have seen carries a note of its backing, for your eyes only.'
              : 'Memory is off: you see a hidden card only while you are looking at it.'}{' '}
            <HouseMark />
          </li>
          {Boolean(reference.turnSeconds) && (
            <li>
              A turn may take {reference.turnSeconds} seconds. After that a card is played for you, leaving the
              negotiation alone if your hand allows. <HouseMark />
            </li>
          )}
        </ul>
      </RulesSection>
    </>
  );
}
