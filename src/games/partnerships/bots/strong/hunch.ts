import { BACKINGS, TACTICS } from '../../public/cards.ts';
import type { Side } from '../../public/types.ts';
import type { Aims } from './manners.ts';
import { backingIn, hasSeen, type Piece, type Sketch } from './sketch.ts';

/** The chances that a card has the backing that this side needs, and that the partner does. */
export interface Chances {
  mine: number;
  theirs: number;
}

/** A position, with what a card of either backing would be worth there. */
export interface Slot extends Chances {
  worthMine: number;
  worthTheirs: number;
}

/** One guess at the partner's requirement, by the side whose move it is. It reads no face that they have not seen. */
export class Hunch {
  readonly backing: number;
  probability: number;
  readonly slots: Slot[];
  readonly #side: Side;
  readonly #own: number;
  readonly #unseenMine: number;
  readonly #unseenTheirs: number;
  readonly #unseenRest: number;

  static all(sketch: Sketch, aims: Aims): Hunch[] {
    const side = sketch.active;
    const tallies = BACKINGS.map(() => ({ unseen: TACTICS.length, evidence: 1 }));
    let unseen = sketch.pieces.length;
    for (const piece of sketch.pieces) {
      const tally = hasSeen(side, piece) && tallies[backingIn(piece)];
      if (!tally) continue;
      tally.unseen--;
      tally.evidence *= piece.clues[side].theirs;
      unseen--;
    }
    const own = sketch.requirements[side];
    const mine = tallies[own]?.unseen ?? 0;
    const hunches: Hunch[] = [];
    let total = 0;
    for (let backing = 0; backing < tallies.length; backing++) {
      const tally = backing !== own && tallies[backing];
      if (!tally) continue;
      hunches.push(new Hunch(sketch, backing, tally.evidence, mine, tally.unseen, unseen - mine - tally.unseen));
      total += tally.evidence;
    }
    for (const hunch of hunches) {
      hunch.probability /= total;
      hunch.#price(aims);
    }
    return hunches;
  }

  private constructor(sketch: Sketch, backing: number, evidence: number, mine: number, theirs: number, rest: number) {
    this.backing = backing;
    this.probability = evidence;
    this.#side = sketch.active;
    this.#own = sketch.requirements[sketch.active];
    this.#unseenMine = mine;
    this.#unseenTheirs = theirs;
    this.#unseenRest = rest;
    this.slots = sketch.negotiation.map((piece) => {
      const { mine, theirs } = this.chances(piece);
      return { mine, theirs, worthMine: 0, worthTheirs: 0 };
    });
  }

  chances(piece: Piece): Chances {
    if (hasSeen(this.#side, piece)) {
      return { mine: backingIn(piece) === this.#own ? 1 : 0, theirs: backingIn(piece) === this.backing ? 1 : 0 };
    }
    const clue = piece.clues[this.#side];
    const mine = this.#unseenMine * clue.mine;
    const theirs = this.#unseenTheirs * clue.theirs;
    const whole = mine + theirs + this.#unseenRest;
    return { mine: mine / whole, theirs: theirs / whole };
  }

  /** A card counts while its side has fewer than two elsewhere, and again if it completes the deal. */
  #price({ own, partner, deal }: Aims): void {
    const { slots } = this;
    for (let position = 0; position < slots.length; position++) {
      const slot = slots[position] as Slot;
      const a = slots[(position + 1) & 3] as Slot;
      const b = slots[(position + 2) & 3] as Slot;
      const c = slots[(position + 3) & 3] as Slot;
      const oneMineTwoTheirs = a.mine * b.theirs * c.theirs + a.theirs * (b.mine * c.theirs + b.theirs * c.mine);
      const twoMineOneTheirs = a.theirs * b.mine * c.mine + a.mine * (b.theirs * c.mine + b.mine * c.theirs);
      slot.worthMine = own * fewerThanTwo(a.mine, b.mine, c.mine) + deal * oneMineTwoTheirs;
      slot.worthTheirs = partner * fewerThanTwo(a.theirs, b.theirs, c.theirs) + deal * twoMineOneTheirs;
    }
  }
}

function fewerThanTwo(a: number, b: number, c: number): number {
  return 1 - a * b - a * c - b * c + 2 * a * b * c;
}
