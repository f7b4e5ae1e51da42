import { button, labelled, type Script, type Step } from '../../../client/kit/coaching.ts';
import { count } from '../../../engine/lists.ts';
import { type Asset, type Face, RULEBOOK_WAR_LINE } from '../public/cards.ts';
import { MOST_MONEY_BONUS, MOST_NUKES_BONUS, WAR_PENALTY } from '../public/score.ts';
import type { Event, GlobalCrisisPublic } from '../public/types.ts';

const RIVAL = '.gc-rivals';
const inHand = (face: Face): string => `[data-place="hand:0:${face}"] .gc-playable`;
const chosen = (face: Face): string => `${inHand(face)}[aria-pressed="true"]`;

export const coaching: Script<GlobalCrisisPublic> = ({ view: { public: table }, events, seat, reference }) => {
  const made = (type: Event['type']): number =>
    count(events, (event) => event.type === type && 'seat' in event && event.seat === seat);
  const stockpile = (card: Asset, nth: number, say: string): Step<GlobalCrisisPublic> => ({
    say,
    at: inHand(card),
    next: [
      { say: 'Now tap your folder, to put it there face down.', at: labelled('Stockpile face'), when: chosen(card) },
    ],
    allows: (action) => action.type === 'stockpile' && action.card === card,
    done: made('stockpiled') >= nth,
  });
  return [
    {
      say: `You lead Valdoria, and we join with war close. The game ends when this line holds ${RULEBOOK_WAR_LINE} War cards.`,
      at: '.gc-line',
    },
    {
      say: 'It also ends when the deck runs out, which is how most games of three or four finish. Keep an eye on both.',
      at: '[data-place="deck"]',
    },
    {
      say: `At the end only stockpiles score: ${reference.nukePoints} for a Nuke, and 1 for each $1m. Yours has two cards so far. Tap any card to read it.`,
      at: '.gc-own',
    },
    { say: `In a game of two, going second is worth ${reference.goingSecond}. That is Ostrovia.`, at: RIVAL },
    stockpile('nuke', 3, 'Each turn you draw a card, and may stockpile one in secret. Tap your Nuke.'),
    {
      say: 'Every other card is an order, and you may play one a turn, or pass. What is Ostrovia hiding? Tap your Spy.',
      at: inHand('spy'),
      next: [
        { say: 'Pick one of their secret cards.', at: `${RIVAL} .is-target`, when: chosen('spy') },
        { say: 'And one more.', at: `${RIVAL} .is-target`, when: `${RIVAL} .is-picked` },
      ],
      allows: (action) => action.type === 'spy' && action.spots.length === 2,
      done: made('flipped') > 0,
    },
    {
      say: 'A flipped card still scores, but now it can be destroyed. Secret cards are safe.',
      at: `${RIVAL} .gc-stockpile`,
    },
    { say: 'Ostrovia takes its turn.', done: table.turn > 8 },
    {
      say: 'They can pry too: an Inspection has flipped your Money. A Political Cover-up would hide it again.',
      at: '[data-place="stockpile:0:1"]',
    },
    {
      say: `The most Nukes earns ${MOST_NUKES_BONUS} more, so cut theirs down. Tap Sanctions.`,
      at: inHand('sanctions'),
      next: [{ say: 'Tap a flipped Nuke to destroy it.', at: `${RIVAL} .is-target`, when: chosen('sanctions') }],
      allows: (action) => action.type === 'sanctions',
      done: made('destroyed') > 0,
    },
    {
      say: 'Economic Failure does the same to flipped Money, and Civil Unrest scatters a rival’s whole hand. Tap this pile to see what has been used.',
      at: '[data-place="discards"]',
    },
    stockpile('money-500', 4, `The most Money earns ${MOST_MONEY_BONUS} more. Stockpile your $500m.`),
    { say: 'Ostrovia again.', done: table.turn > 10 },
    {
      say: `One more War ends it. Whoever plays that card loses ${WAR_PENALTY}, unless they have the most Nukes. If you were behind, Peace would buy time.`,
      at: '.gc-line',
    },
    stockpile('nuke', 5, 'Cards in hand score nothing, so stockpile first. Tap your Nuke.'),
    {
      say: 'You have three Nukes, and they have lost one. End it while you are likely ahead: tap War.',
      at: inHand('war'),
      next: [
        { say: 'Tap the War Line.', at: labelled('Escalate') },
        { say: 'There is no way back from this one, so the game asks first.', at: button('Declare war') },
      ],
      allows: (action) => action.type === 'war',
      done: table.result !== null,
    },
    {
      say: 'You win. A real game starts with five cards and an empty folder: stockpile every turn, and play War only while you are ahead.',
    },
  ];
};
