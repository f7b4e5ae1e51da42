import { button, type Cue, labelled, type Script } from '../../../client/kit/coaching.ts';
import type { Face } from '../public/cards.ts';
import type { Action, PartnershipsPublic } from '../public/types.ts';
import { describeCard } from './cards.tsx';

const inHand = (face: Face, more = ''): string => labelled(`Your card: ${describeCard(face)}`, more);
const chosen = (face: Face): string => inHand(face, '[aria-pressed="true"]');
const position = (letter: string, more = ''): string => labelled(`Position ${letter}`, more);
const picked = (letter: string): string => position(letter, '[aria-pressed="true"]');

/** The taps of a look at A and B, after the card itself. */
export function lookingCues(face: Face): Cue[] {
  return [
    { say: 'Now tap A.', at: position('A'), when: chosen(face) },
    { say: 'And B.', at: position('B'), when: [chosen(face), picked('A')] },
    {
      say: 'Tap this again to put it down. We want A and B.',
      at: `${picked('C')}, ${picked('D')}`,
      when: chosen(face),
    },
  ];
}

const isLookAtFirstTwo = (action: Action): boolean =>
  action.type === 'look' && action.card === 'expert-look' && action.positions.every((place) => place < 2);

export const coaching: Script<PartnershipsPublic> = ({ view: { public: table } }) => {
  const partner = (turn: number): { say: string; done: boolean } => ({
    say: 'Now watch your partner.',
    done: table.turn > turn,
  });
  return [
    {
      say: 'You and your partner win or lose together, and you may not talk. These four cards are the deal.',
      at: '.pt-negotiation',
    },
    {
      say: 'When the deck runs out, two of the four must be Business, for you. The other two must be what your partner secretly needs.',
      at: '.pt-near .pt-needs',
    },
    {
      say: 'Each turn you play one of your two cards for its action. Start by looking: tap the Expert card, and save the Business one.',
      at: inHand('expert-look'),
      next: lookingCues('expert-look'),
      allows: isLookAtFirstTwo,
      done: table.turn > 1,
    },
    {
      say: 'A is Business already. B is not. The table remembers what you have seen, but your partner did not see it.',
      at: position('A'),
    },
    partner(2),
    {
      say: 'Feeling Confident slips your other card into the deal, and your other card is Business. Tap the Political card.',
      at: inHand('political-swap'),
      next: [{ say: 'Tap B, to put your Business card there.', at: position('B'), when: chosen('political-swap') }],
      allows: (action) => action.type === 'swap' && action.target === 1,
      done: table.turn > 3,
    },
    { ...partner(4), say: 'That is your pair. Now, what does your partner need? Watch.' },
    {
      say: 'They took a Media card from the discards and put it at C, in plain sight. That is how partners talk: they need Media.',
      at: position('C'),
    },
    {
      say: 'So D must be Media too. Check it with Let Me Look Into That.',
      at: inHand('political-inspect'),
      next: [
        { say: 'Tap D.', at: position('D'), when: chosen('political-inspect') },
        {
          say: 'Expert is no use. But replacing it is a blind draw, and costs a turn. Keep it, and wait for a sure thing.',
          at: button('Keep'),
        },
      ],
      allows: (action) => action.type === 'keep' || (action.type === 'inspect' && action.position === 3),
      done: table.turn > 5,
    },
    partner(6),
    {
      say: 'They have discarded a Media card. Won’t You Reconsider? can fetch it back.',
      at: inHand('political-exchange'),
      next: [
        { say: 'Tap D, the card to be rid of.', at: position('D'), when: chosen('political-exchange') },
        { say: 'Now tap the Media discard.', at: labelled('Discard 6'), when: picked('D') },
      ],
      allows: (action) => action.type === 'exchange' && action.position === 3 && action.discard === 5,
      done: table.turn > 7,
    },
    partner(8),
    {
      say: 'The deal is right, but you must still play a card. Do no harm: tap either one.',
      at: inHand('business-swap'),
      next: [
        { say: 'Swap with the deck, and the deal stays as it is.', at: labelled('Top of the deck', '.is-target') },
      ],
      allows: (action) => action.type === 'swap' && action.target === 'deck',
      done: table.result !== null,
    },
    {
      say: 'Two Business and two Media: a deal, without a word. Secure your own pair, then read your partner’s moves.',
    },
  ];
};
