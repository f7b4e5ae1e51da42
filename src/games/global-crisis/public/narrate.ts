import { at } from '../../../engine/lists.ts';
import type { Narration, Seat } from '../../../engine/types.ts';
import { isolated, listed, plural } from '../../../engine/words.ts';
import { CARD_NAMES, type Face, isAsset, kindsOf } from './cards.ts';
import type { Event, GlobalCrisisPublic, Result, Shown } from './types.ts';

type Name = (seat: Seat) => string;

export function narrate(event: Event, { name, reference }: Narration<GlobalCrisisPublic>): string | undefined {
  if (event.type === 'ended') return ending(event, name);
  const who = name(event.seat);
  switch (event.type) {
    case 'dealt':
      return event.cards && `${who} is dealt ${cardList(event.cards)}.`;
    case 'named':
      return `${who} leads ${isolated(event.country)}.`;
    case 'began':
      return `${who} goes first.`;
    case 'drew':
      if (event.cards) return `${who} draws ${cardList(event.cards)}.`;
      return event.count > 1 ? `${who} draws a new hand of ${event.count} cards.` : undefined;
    case 'stockpiled':
      return `${who} stockpiles ${event.card ? cardList([event.card]) : 'a card'} face down.`;
    case 'escalated':
      return `${who} plays War. ${warLine(event.warLine, reference.warLine)}`;
    case 'calmed':
      return `${who} plays Peace. ${warLine(event.warLine, reference.warLine)}`;
    case 'flipped': {
      const found = event.cards.length > 0 ? `uncovers ${byOwner(event.cards, 'held by', name)}` : 'finds nothing';
      return `${who} plays ${CARD_NAMES[event.order]} and ${found}.`;
    }
    case 'destroyed':
      return `${who} plays ${CARD_NAMES[event.order]} and strips ${byOwner(event.cards, 'from', name)}.`;
    case 'covered':
      return `${who} plays Political Cover-up, hides ${shownList(event.cards)} and shuffles their secret cards.`;
    case 'incited': {
      const wars = event.hand.includes('war') ? ` ${warLine(event.warLine, reference.warLine)}` : '';
      return `${who} plays Civil Unrest, and ${name(event.target)} discards ${cardList(event.hand)}.${wars}`;
    }
    case 'seized':
      return isAsset(event.card)
        ? `${who} seizes ${cardList([event.card])} from the discards and stockpiles it face up.`
        : `${who} seizes ${CARD_NAMES[event.card]} from the discards.`;
    case 'declined':
      return `${who} plays none of the discards.`;
    case 'passed':
      return `${who} passes.`;
    case 'timed-out':
      return `${who} runs out of time.`;
  }
}

/** "a Nuke, 2 × $250m and Spy". */
export function cardList(cards: readonly Face[]): string {
  const kinds = kindsOf(cards).map(({ face, copies }) => {
    if (face === 'nuke') return copies === 1 ? 'a Nuke' : plural(copies, 'Nuke');
    return copies === 1 ? CARD_NAMES[face] : `${copies} × ${CARD_NAMES[face]}`;
  });
  return listed(kinds);
}

function shownList(cards: readonly Shown[]): string {
  return cardList(cards.map(({ card }) => card));
}

function byOwner(cards: readonly Shown[], link: string, name: Name): string {
  const owners = [...new Set(cards.map(({ seat }) => seat))];
  return listed(
    owners.map((owner) => `${shownList(cards.filter(({ seat }) => seat === owner))} ${link} ${name(owner)}`),
  );
}

function warLine(cards: number, full: number): string {
  return cards < full ? `The War Line stands at ${cards} of ${full}.` : 'The War Line is full.';
}

function ending({ declarer, scores, winners }: Result, name: Name): string {
  const cause = declarer === null ? 'The draw pile runs out and war is declared.' : `${name(declarer)} declares war.`;
  const points = plural(at(scores, at(winners, 0)).total, 'point');
  return `${cause} ${listed(winners.map(name))} ${winners.length > 1 ? 'share the win' : 'wins'} with ${points}.`;
}
