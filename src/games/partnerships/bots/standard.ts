import type { Bot } from '../../../engine/bot.ts';
import { at, best, must, sum } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { CARDS_EACH_NEEDS, type Tactic, tacticOf } from '../public/cards.ts';
import { candidates } from '../public/moves.ts';
import type { Action, Ask, Event, PartnershipsPublic, Play, SeatView } from '../public/types.ts';
import { Belief, type Followed, type Odds, SURE, type Theory, unknownCard } from './belief.ts';

/** In units of one card in its right place. */
const WORTH = {
  deal: 1,
  look: 0.6,
  lostTurn: 0.4,
  ownFirst: 0.1,
  goodInHand: 0.1,
  selfishMeddling: -0.05,
  holding: { look: 0, swap: 0.1, inspect: 0, exchange: 0.3 } satisfies Record<Tactic, number>,
};

const KINDS = ['mine', 'theirs', 'neither'] as const;

/** What a player knows when it is their move. */
export interface Situation {
  ask: Ask;
  seat: SeatView;
  deck: number;
  events: readonly Event[];
}

export const standardBot: Bot<PartnershipsPublic> = {
  choose: ({ ask, view, events }, rng) =>
    negotiate({ ask, seat: must(view.seat), deck: view.public.deck, events }, rng),
};

/** Looks after its own requirement alone, and moves no card for nothing: a partner to measure others against. */
export const selfishBot: Bot<PartnershipsPublic> = {
  labOnly: true,
  choose: ({ ask, view, events }, rng) =>
    negotiate({ ask, seat: must(view.seat), deck: view.public.deck, events }, rng, true),
};

/** Looks one move ahead, under each theory of what the partner needs. */
export function negotiate({ ask, seat, deck, events }: Situation, rng: Rng, selfish = false): Action {
  if (ask.type === 'glance') return { type: 'keep' };
  const belief = new Belief(seat.side, seat.requirement, events);
  const outlooks = belief
    .theories()
    .map((theory) => new Outlook(belief, selfish ? heedless(theory) : theory, deck - 1, selfish));
  const expected = (action: Action): number =>
    sum(outlooks.map((outlook) => outlook.probability * outlook.after(action, ask)));
  return must(best(rng.shuffle(candidates(ask)), expected));
}

/** The partner's backing is as good as any other that is not one's own. */
function heedless(theory: Theory): Theory {
  const odds = (card: Followed): Odds => {
    const { mine } = theory.odds(card);
    return { mine, theirs: 0, neither: 1 - mine };
  };
  return { ...theory, odds };
}

/** The worth of each move, if one theory of the partner is right. */
class Outlook {
  readonly probability: number;
  readonly #belief: Belief;
  readonly #theory: Theory;
  readonly #turnsLeft: number;
  readonly #selfish: boolean;
  readonly #slots: Odds[];

  constructor(belief: Belief, theory: Theory, turnsLeft: number, selfish: boolean) {
    this.#selfish = selfish;
    this.probability = theory.probability;
    this.#belief = belief;
    this.#theory = theory;
    this.#turnsLeft = turnsLeft;
    this.#slots = belief.negotiation.map(theory.odds);
  }

  after(action: Action, ask: Ask): number {
    if (action.type === 'keep') return this.#worth(this.#slots);
    if (action.type === 'replace') return ask.type === 'replace' ? this.#replacing(ask.position) : 0;
    const played = must(this.#belief.hand.find((card) => card.face === action.card));
    const other = must(this.#belief.hand.find((card) => card !== played));
    return this.#playing(action, played, other);
  }

  #playing(play: Play, played: Followed, other: Followed): number {
    const { negotiation, discards, deckTop } = this.#belief;
    switch (play.type) {
      case 'look':
        return this.#worth(this.#slots) + sum(play.positions.map((p) => this.#learning(p))) + this.#holding(other);
      case 'inspect': {
        const odds = at(this.#slots, play.position);
        const replacing = this.#replacing(play.position);
        const outcomes = KINDS.map((kind) => odds[kind] * Math.max(replacing, this.#with(play.position, SURE[kind])));
        return sum(outcomes) + this.#learning(play.position) + this.#holding(other);
      }
      case 'swap':
        if (play.target === 'deck') return this.#worth(this.#slots) + this.#holding(deckTop);
        return this.#placing(play.target, other) + this.#holding(at(negotiation, play.target));
      case 'exchange':
        return this.#placing(play.position, discards[play.discard] ?? played) + this.#holding(other);
    }
  }

  #placing(position: number, card: Followed): number {
    const worth = this.#with(position, this.#theory.odds(card));
    if (this.#selfish) return worth + WORTH.selfishMeddling;
    return worth + (card.face ? this.#learning(position) : 0);
  }

  #replacing(position: number): number {
    const top = this.#belief.deckTop.face ? this.#belief.deckTop : unknownCard();
    return this.#with(position, this.#theory.odds(top)) - (this.#turnsLeft > 0 ? WORTH.lostTurn : 0);
  }

  /** Knowing a card is worth most when it is most in doubt, and nothing once there is no turn left to use it in. */
  #learning(position: number): number {
    if (this.#turnsLeft < 2) return 0;
    const { mine, theirs, neither } = at(this.#slots, position);
    return WORTH.look * (1 - mine ** 2 - theirs ** 2 - neither ** 2);
  }

  #holding(card: Followed): number {
    if (this.#turnsLeft < 2) return 0;
    const tactic = card.face ? WORTH.holding[tacticOf(card.face)] : 0;
    return tactic + WORTH.goodInHand * (1 - this.#theory.odds(card).neither);
  }

  #with(position: number, odds: Odds): number {
    return this.#worth(this.#slots.with(position, odds));
  }

  /** The expected worth of a negotiation, taking its cards to be independent. On the last turn only a deal counts. */
  #worth(slots: readonly Odds[], from = 0, mine = 0, theirs = 0): number {
    const odds = slots[from];
    if (!odds) {
      const deal = mine === CARDS_EACH_NEEDS && theirs === CARDS_EACH_NEEDS ? 1 : 0;
      if (this.#turnsLeft <= 0 && !this.#selfish) return deal;
      const own = Math.min(mine, CARDS_EACH_NEEDS);
      return own * (1 + WORTH.ownFirst) + Math.min(theirs, CARDS_EACH_NEEDS) + deal * WORTH.deal;
    }
    let worth = 0;
    if (odds.mine > 0) worth += odds.mine * this.#worth(slots, from + 1, mine + 1, theirs);
    if (odds.theirs > 0) worth += odds.theirs * this.#worth(slots, from + 1, mine, theirs + 1);
    if (odds.neither > 0) worth += odds.neither * this.#worth(slots, from + 1, mine, theirs);
    return worth;
  }
}
