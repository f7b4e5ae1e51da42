import { at, must, sum } from '../../../engine/lists.ts';
import { BACKINGS, type Backing, backingOf, type Face, POSITIONS, TACTICS } from '../public/cards.ts';
import type { Event, Side } from '../public/types.ts';

/** A number for each thing that a card's backing can be to the two partners. */
export interface Odds {
  mine: number;
  theirs: number;
  neither: number;
}

/** A physical card as one player has followed it round the table. */
export interface Followed {
  face?: Face | undefined;
  partnerKnows: boolean;
  /** How likely the partner's handling of this card was, were its backing each of the three. */
  evidence: Odds;
}

/** One guess at the partner's requirement. */
export interface Theory {
  requirement: Backing;
  probability: number;
  /** What a card is likely to be, if the guess is right. */
  odds(card: Followed): Odds;
}

export const SURE: Record<keyof Odds, Odds> = {
  mine: { mine: 1, theirs: 0, neither: 0 },
  theirs: { mine: 0, theirs: 1, neither: 0 },
  neither: { mine: 0, theirs: 0, neither: 1 },
};

/** How readily a sensible partner does each thing with a card that they know. */
const HABITS = {
  places: { mine: 0.3, theirs: 1, neither: 0.05 },
  removes: { mine: 0.25, theirs: 0.06, neither: 1 },
  keeps: { mine: 0.7, theirs: 1, neither: 0.45 },
  discards: { mine: 1, theirs: 0.8, neither: 1 },
} satisfies Record<string, Odds>;

/** What one player can work out from the events that they have seen. */
export class Belief {
  readonly negotiation: Followed[] = POSITIONS.map(() => unknownCard());
  readonly discards: Followed[] = [];
  readonly hand: Followed[] = [];
  deckTop: Followed = unknownCard();
  readonly #partnerHand: Followed[] = [];
  readonly #side: Side;
  readonly #requirement: Backing;

  constructor(side: Side, requirement: Backing, events: readonly Event[]) {
    this.#side = side;
    this.#requirement = requirement;
    for (const event of events) this.#follow(event);
  }

  /** The three requirements that the partner may have, weighed by what they have placed, removed and kept. */
  theories(): Theory[] {
    const cards = [...this.negotiation, ...this.discards, ...this.hand, ...this.#partnerHand, this.deckTop];
    const unseenOf = (backing: Backing): number =>
      TACTICS.length - cards.filter((card) => card.face && backingOf(card.face) === backing).length;
    const unseen = sum(BACKINGS.map(unseenOf));
    const mine = unseenOf(this.#requirement);
    const theories = BACKINGS.filter((backing) => backing !== this.#requirement).map((requirement): Theory => {
      const theirs = unseenOf(requirement);
      const blind: Odds = { mine, theirs, neither: unseen - mine - theirs };
      const known = (backing: Backing): Odds =>
        backing === this.#requirement ? SURE.mine : backing === requirement ? SURE.theirs : SURE.neither;
      const joint = ({ face, evidence }: Followed): Odds => times(evidence, face ? known(backingOf(face)) : blind);
      return {
        requirement,
        probability: cards.reduce((product, card) => product * total(joint(card)), 1),
        odds: (card) => normalised(joint(card)),
      };
    });
    const evidence = sum(theories.map((theory) => theory.probability));
    return theories.map((theory) => ({ ...theory, probability: theory.probability / evidence }));
  }

  #follow(event: Event): void {
    if (event.type === 'ended' || event.type === 'timed-out') return;
    const byPartner = event.side !== this.#side;
    const hand = byPartner ? this.#partnerHand : this.hand;
    const see = (card: Followed, face: Face | undefined): Followed => {
      card.face ??= face;
      card.partnerKnows ||= byPartner;
      return card;
    };
    const note = (card: Followed, habit: Odds): void => {
      if (byPartner && card.partnerKnows) card.evidence = times(card.evidence, habit);
    };
    const displace = (position: number, card: Followed): Followed => {
      const removed = at(this.negotiation, position);
      this.negotiation[position] = card;
      note(removed, HABITS.removes);
      note(card, HABITS.places);
      return removed;
    };

    if ('card' in event) note(this.#discard(hand, event.card), HABITS.discards);
    switch (event.type) {
      case 'dealt':
      case 'drew':
        hand.push(see(this.#takeTop(), event.face));
        break;
      case 'looked':
        for (const [i, position] of event.positions.entries()) see(at(this.negotiation, position), event.faces?.[i]);
        break;
      case 'swapped': {
        const given = must(hand.pop());
        hand.push(see(event.target === 'deck' ? this.#takeTop(given) : displace(event.target, given), event.took));
        break;
      }
      case 'exchanged':
        this.discards[event.discard] = displace(event.position, at(this.discards, event.discard));
        break;
      case 'kept':
        note(at(this.negotiation, event.position), HABITS.keeps);
        break;
      case 'replaced':
        this.discards.push(displace(event.position, this.#takeTop()));
        break;
    }
  }

  /** Of two unknown cards, the newer is taken to be the one played. */
  #discard(hand: Followed[], face: Face): Followed {
    const known = hand.findIndex((card) => card.face === face);
    const card = must(hand.splice(known >= 0 ? known : hand.findLastIndex((held) => !held.face), 1)[0]);
    this.discards.push(Object.assign(card, { face, partnerKnows: true }));
    return card;
  }

  #takeTop(next: Followed = unknownCard()): Followed {
    const top = this.deckTop;
    this.deckTop = next;
    return top;
  }
}

export function unknownCard(): Followed {
  return { partnerKnows: false, evidence: { mine: 1, theirs: 1, neither: 1 } };
}

function times(a: Odds, b: Odds): Odds {
  return { mine: a.mine * b.mine, theirs: a.theirs * b.theirs, neither: a.neither * b.neither };
}

function total(odds: Odds): number {
  return odds.mine + odds.theirs + odds.neither;
}

function normalised(odds: Odds): Odds {
  const whole = total(odds) || 1;
  return { mine: odds.mine / whole, theirs: odds.theirs / whole, neither: odds.neither / whole };
}
