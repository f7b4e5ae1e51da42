import { getOrMake } from '../../../engine/memo.ts';
import { describePledge, describeTerms } from '../modules/trade/public/terms.ts';
import type { Commitment, Offer } from '../modules/trade/public/types.ts';
import type { ReportCredits } from './columns.ts';
import { type Move, namesAtLast, type PlayedMatch, teamOfMove } from './played.ts';

type Person = Move['person'];

/** A trade is the work of whoever offered it and whoever accepted it, and each gives their own team's word. */
export function creditDeals(played: PlayedMatch, credits: ReportCredits): void {
  const names = namesAtLast(played);
  const makers = new Map<string, Person>();
  /** Promises that are alike are judged in the order in which they were made. */
  const givers = new Map<string, Person[]>();

  const creditSide = (person: Person, round: number, { from, to, give, want }: Offer): void => {
    const terms = `${describeTerms(give, names)} for ${describeTerms(want, names)}`;
    credits.add(person, 'trades', 1);
    credits.note(person, round, `Traded with ${names.the.team(to)}: gave ${terms}.`);
    for (const pledge of give.pledges) getOrMake(givers, keyOf({ round, by: from, to, pledge }), () => []).push(person);
  };
  const creditVerdict = (round: number, promise: Commitment): void => {
    const person = givers.get(keyOf(promise))?.shift();
    if (promise.kept === null) return;
    const verdict = promise.kept ? 'kept' : 'broken';
    const what = `${describePledge(promise.pledge, names)} to ${names.the.team(promise.to)}`;
    credits.add(person, verdict, 1);
    credits.note(person, round, `The promise of ${what} was ${verdict}.`);
  };

  for (const { moves, events } of played.changes) {
    for (const event of events) {
      if (event.type === 'promise') creditVerdict(event.round, event.promise);
      if (event.type !== 'offer') continue;
      const { offer, round } = event;
      const { id, from, to, give, want, status } = offer;
      const whoOf = (team: string, did: (move: Move) => boolean): Person =>
        moves.find((move) => teamOfMove(played, move) === team && did(move))?.person;
      const answers = (answered: string | undefined) => (move: Move) => move.decision.includes(`/${answered}/`);
      const offers = ({ action }: Move): boolean => action.type === 'offer' && action.to === to;
      if (status === 'open') makers.set(id, whoOf(from, offer.counters ? answers(offer.counters) : offers));
      if (status !== 'accepted') continue;
      creditSide(makers.get(id), round, offer);
      creditSide(whoOf(to, answers(id)), round, { ...offer, from: to, to: from, give: want, want: give });
    }
  }
}

function keyOf({ round, by, to, pledge }: Pick<Commitment, 'round' | 'by' | 'to' | 'pledge'>): string {
  return JSON.stringify([round, by, to, Object.entries(pledge).sort()]);
}
