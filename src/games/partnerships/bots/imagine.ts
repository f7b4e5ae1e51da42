import { type Card, reveal, showTo, unseen } from '../../../engine/cards.ts';
import { at, must, range } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { BACKINGS, FACES, type Face } from '../public/cards.ts';
import { type Event, type PartnershipsPublic, type PublicView, partnerOf, type Side } from '../public/types.ts';
import type { Step, TableState } from '../table.ts';

/** Deals the cards that this player cannot see at random, and guesses the partner's requirement. */
export function imagine(view: PartnershipsPublic['view'], _seen: readonly Event[], rng: Rng): TableState {
  const { side, requirement, known } = must(view.seat, 'seat view');
  const open = view.public.known;
  const placed = [...known.negotiation, ...known.discards, ...known.hands.flat(), known.deckTop];
  const pool = rng.shuffle(FACES.filter((face) => !placed.includes(face)));
  const card = (mine: Face | null, everyones: Face | null | undefined): Card<Face> => {
    if (everyones) return reveal(unseen(everyones));
    return mine ? showTo(unseen(mine), side) : unseen(must(pool.pop()));
  };
  const hand = (owner: Side): Card<Face>[] =>
    known.hands[owner].map((face, i) => showTo(card(face, open.hands[owner][i]), owner));
  const isTop = (index: number): boolean => index === view.public.deck - 1;

  const requirements: TableState['requirements'] = [requirement, requirement];
  requirements[partnerOf(side)] =
    view.public.result?.requirements[partnerOf(side)] ?? rng.pick(BACKINGS.filter((other) => other !== requirement));
  const negotiation = known.negotiation.map((face, i) => card(face, open.negotiation[i]));
  for (const position of view.public.looking) showTo(at(negotiation, position), view.public.active);
  return {
    requirements,
    hands: [hand(0), hand(1)],
    negotiation,
    deck: range(view.public.deck).map((i) => (isTop(i) ? card(known.deckTop, open.deckTop) : card(null, null))),
    discards: known.discards.map((face, i) => card(face, open.discards[i])),
    faceUp: [...view.public.faceUp],
    turn: view.public.turn,
    step: stepOf(view.public),
  };
}

function stepOf({ result, looking }: PublicView): Step {
  if (result) return { type: 'over' };
  if (looking.length === 0) return { type: 'play' };
  return looking.length === 1
    ? { type: 'replace', position: at(looking, 0) }
    : { type: 'glance', positions: [...looking] };
}
