import { POSITIONS } from '../../public/cards.ts';
import { partnerOf } from '../../public/types.ts';
import { Hunch, type Slot } from './hunch.ts';
import type { Aims, Manner } from './manners.ts';
import {
  backingIn,
  DECK_TOP,
  EXCHANGE,
  hasSeen,
  INSPECT,
  LOOK,
  type Move,
  NO_CARD,
  type Piece,
  type Sketch,
  SWAP,
  tacticIn,
} from './sketch.ts';

export interface Urge extends Move {
  appeal: number;
}

/** Every move of the active side, with how much it appeals to them in their manner. */
export function urgesOf(sketch: Sketch): Urge[] {
  return new Instinct(sketch).urges();
}

/** Plays to the end, each side taking what appeals most. `whim` breaks the ties. */
export function playOut(sketch: Sketch, whim: number): boolean {
  let noise = whim | 1;
  while (!sketch.over) {
    let chosen: Move | undefined;
    let highest = Number.NEGATIVE_INFINITY;
    for (const urge of urgesOf(sketch)) {
      noise = Math.imul(noise, 0x2c9277b5);
      const appeal = urge.appeal + noise * 1e-16;
      if (appeal <= highest) continue;
      chosen = urge;
      highest = appeal;
    }
    sketch.play(chosen as Move);
  }
  return sketch.won;
}

class Instinct {
  readonly #sketch: Sketch;
  readonly #manner: Manner;
  readonly #aims: Aims;
  readonly #hunches: Hunch[];
  /** By position: what its card is worth now, and how much is unknown about it. */
  readonly #places = POSITIONS.map(() => ({ worth: 0, doubt: 0 }));
  readonly #urges: Urge[] = [];

  constructor(sketch: Sketch) {
    this.#sketch = sketch;
    this.#manner = sketch.manners[sketch.active];
    this.#aims = this.#manner.aims[sketch.deck.length - 1] as Aims;
    this.#hunches = Hunch.all(sketch, this.#aims);
    for (const { probability, slots } of this.#hunches) {
      for (const [position, place] of this.#places.entries()) {
        const { mine, theirs, worthMine, worthTheirs } = slots[position] as Slot;
        const rest = 1 - mine - theirs;
        place.worth += probability * (mine * worthMine + theirs * worthTheirs);
        place.doubt += probability * (1 - mine * mine - theirs * theirs - rest * rest);
      }
    }
  }

  urges(): Urge[] {
    const { inspecting, hands, active } = this.#sketch;
    if (inspecting === undefined) {
      const [first, second] = hands[active] as [Piece, Piece];
      this.#playing(0, first, second);
      this.#playing(1, second, first);
    } else {
      this.#offer(NO_CARD, 0, 0, 0);
      this.#offer(NO_CARD, 1, 0, this.#replacing(inspecting) - this.#place(inspecting).worth);
    }
    return this.#urges;
  }

  #playing(held: number, played: Piece, other: Piece): void {
    const { negotiation, deck, discards } = this.#sketch;
    const aims = this.#aims;
    const shown = aims.offering * this.#usefulness(played);
    const base = shown + this.#holding(other);
    switch (tacticIn(played)) {
      case LOOK:
        for (let second = 1; second < POSITIONS.length; second++) {
          for (let first = 0; first < second; first++) {
            this.#offer(held, first, second, base + this.#learning(first) + this.#learning(second));
          }
        }
        break;
      case INSPECT:
        for (const position of POSITIONS) this.#offer(held, position, 0, base + this.#inspecting(position));
        break;
      case SWAP: {
        const gift = aims.giving * this.#usefulness(other) + (tacticIn(other) & 1 ? aims.givingMover : 0);
        this.#offer(held, DECK_TOP, 0, shown + gift + this.#holding(deck.at(-1) as Piece));
        const taking = negotiation.map((taken) => shown + aims.swapping + this.#holding(taken));
        this.#placing(other, (position, appeal) =>
          this.#offer(held, position, 0, appeal + (taking[position] as number)),
        );
        break;
      }
      case EXCHANGE:
        for (let discard = 0; discard <= discards.length; discard++) {
          const piece = discards[discard] ?? played;
          const told = this.#telling(piece, piece === played);
          this.#placing(piece, (position, appeal) => this.#offer(held, position, discard, base + told + appeal));
        }
    }
  }

  #placing(piece: Piece, offer: (position: number, appeal: number) => void): void {
    const sketch = this.#sketch;
    const { certainty, meddling, overruling } = this.#aims;
    const known = hasSeen(sketch.active, piece);
    const worths = this.#worthsOf(piece);
    for (const position of POSITIONS) {
      const { worth, doubt } = this.#place(position);
      const overruled = hasSeen(partnerOf(sketch.active), sketch.slot(position)) ? overruling : 0;
      offer(position, worths[position] - worth + (known ? certainty * doubt : 0) + meddling + overruled);
    }
  }

  /** A card placed in the open tells the partner something, truly or not, until they have been told. */
  #telling(piece: Piece, faceUp: boolean): number {
    const { active, declared, requirements } = this.#sketch;
    if (!hasSeen(active, piece) || !(faceUp || hasSeen(partnerOf(active), piece))) return 0;
    if (declared[active]) return this.#aims.openness;
    return backingIn(piece) === requirements[active] ? this.#aims.declaring : this.#aims.misleading;
  }

  #inspecting(position: number): number {
    const replacing = this.#replacing(position);
    let worth = 0;
    for (const { probability, slots } of this.#hunches) {
      const { mine, theirs, worthMine, worthTheirs } = slots[position] as Slot;
      const kept = mine * Math.max(replacing, worthMine) + theirs * Math.max(replacing, worthTheirs);
      worth += probability * (kept + (1 - mine - theirs) * Math.max(replacing, 0));
    }
    return worth - this.#place(position).worth + this.#learning(position);
  }

  #replacing(position: number): number {
    return (this.#worthsOf(this.#sketch.deck.at(-1) as Piece)[position] as number) + this.#aims.replacing;
  }

  #learning(position: number): number {
    const { active } = this.#sketch;
    const { looking, checking } = this.#aims;
    const checked = hasSeen(partnerOf(active), this.#sketch.slot(position));
    return this.#place(position).doubt * (checked ? checking : looking);
  }

  #holding(piece: Piece): number {
    const { holdingUseful, holdingSwap, holdingInspect, holdingExchange, holdingUnknown } = this.#aims;
    const useful = holdingUseful * this.#usefulness(piece);
    if (!hasSeen(this.#sketch.active, piece)) return useful + holdingUnknown;
    const tactic = tacticIn(piece);
    if (tactic === LOOK) return useful;
    return useful + (tactic === SWAP ? holdingSwap : tactic === INSPECT ? holdingInspect : holdingExchange);
  }

  #usefulness(piece: Piece): number {
    let chance = 0;
    for (const hunch of this.#hunches) {
      const { mine, theirs } = hunch.chances(piece);
      chance += hunch.probability * (mine + this.#manner.regard * theirs);
    }
    return chance;
  }

  #worthsOf(piece: Piece): [number, number, number, number] {
    const worths: [number, number, number, number] = [0, 0, 0, 0];
    for (const hunch of this.#hunches) {
      const { mine, theirs } = hunch.chances(piece);
      if (mine + theirs === 0) continue;
      for (const position of POSITIONS) {
        const { worthMine, worthTheirs } = hunch.slots[position] as Slot;
        worths[position] += hunch.probability * (mine * worthMine + theirs * worthTheirs);
      }
    }
    return worths;
  }

  #place(position: number): { worth: number; doubt: number } {
    return this.#places[position] as { worth: number; doubt: number };
  }

  #offer(held: number, target: number, second: number, appeal: number): void {
    this.#urges.push({ held, target, second, appeal });
  }
}
