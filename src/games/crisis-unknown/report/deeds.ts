import { groupBy } from '../../../engine/lists.ts';
import { getOrMake } from '../../../engine/memo.ts';
import type { Change } from '../../../engine/report.ts';
import { plural } from '../../../engine/words.ts';
import { parseDecisionId } from '../../../megagame/public/decision-id.ts';
import type { CrisisUnknown } from '../game.ts';
import { phaseOf } from '../phases.ts';
import type { Ask } from '../public/actions.ts';
import type { Event, EventOf } from '../public/events.ts';
import type { Names } from '../public/names.ts';
import { FRONTS, type FrontId, type TeamId } from '../public/terms.ts';
import type { ReportCredits } from './columns.ts';
import { type Move, namesAtLast, type PlayedMatch, teamOfMove } from './played.ts';
import { ReliefShares } from './relief.ts';

type Person = Move['person'];

/** Help on a front often lands at another's move: the vote that passes a motion, or the last orders of a pulse. */
const POSTS: Record<Exclude<FrontId, 'planning'>, Ask['type']> = {
  council: 'council',
  map: 'orders',
  markets: 'buy',
  partnerships: 'table',
  operations: 'operations',
};
/** Over days, what is left in advance stands for the same post's moves. */
const IN_ADVANCE: Record<string, Ask['type']> = { 'sealed-orders': 'orders', shopping: 'buy' } satisfies Partial<
  Record<Ask['type'], Ask['type']>
>;
/** Moves at these help at once, on any front. */
const DIRECT: readonly string[] = ['desk', 'operations', 'initiative', 'accord'] satisfies Ask['type'][];

/** Votes, help with the crisis, and the grave acts that belong on a person's page. */
export function creditDeeds(played: PlayedMatch, credits: ReportCredits): void {
  const deeds = new Deeds(played, credits);
  for (const change of played.changes) deeds.follow(change);
  deeds.tellTotals();
}

class Deeds {
  readonly #played: PlayedMatch;
  readonly #credits: ReportCredits;
  readonly #names: Names;
  /** By team and type of decision. */
  readonly #lastMoves = new Map<string, Move>();
  readonly #relief = new Map<TeamId | undefined, ReliefShares>();
  /** By team, the help that has been credited so far. */
  readonly #aid = new Map<TeamId | null, number>();
  /** Many small moves make one line on a page. */
  readonly #totals: { person: Person; round: number; column: 'votes' | 'aid'; on: string; amount: number }[] = [];

  constructor(played: PlayedMatch, credits: ReportCredits) {
    this.#played = played;
    this.#credits = credits;
    this.#names = namesAtLast(played);
  }

  follow(change: Change<CrisisUnknown>): void {
    const { moves, covered, events } = change;
    for (const [key, { seat }] of this.#lastMoves) if (covered.includes(seat)) this.#lastMoves.delete(key);
    for (const move of moves) {
      const team = teamOfMove(this.#played, move);
      const { type } = parseDecisionId(move.decision);
      this.#lastMoves.set(`${team} ${IN_ADVANCE[type] ?? type}`, move);
      getOrMake(this.#relief, team, () => new ReliefShares()).follow(move);
    }
    this.#creditJointAid(change);
    for (const event of events) this.#credit(event, moves);
  }

  tellTotals(): void {
    for (const alike of groupBy(this.#totals, ({ amount: _, ...what }) => JSON.stringify(what)).values()) {
      const [{ person, round, column, on }] = alike;
      const amount = alike.reduce((total, one) => total + one.amount, 0);
      if (amount <= 0) continue;
      const text = column === 'votes' ? `Put ${plural(amount, 'vote')} on` : `Gave ${amount} to the crisis, on`;
      this.#credits.add(person, column, amount);
      this.#credits.note(person, round, `${text} “${on}”.`);
    }
  }

  #credit(event: Event, moves: readonly Move[]): void {
    const { round } = event;
    const { the, say } = this.#names;
    const note = (person: Person, text: string): void => this.#credits.note(person, round, text);
    if (event.type === 'phase' && phaseOf(event).opening.includes('new-round')) this.#beginRound();
    else if (event.type === 'aid') this.#creditAid(event, moves);
    else if (event.type === 'voted') {
      const vote = { person: this.#lastAt(event.nation, 'council'), round, column: 'votes' } as const;
      if (event.from !== null) this.#totals.push({ ...vote, on: event.from, amount: -event.cards });
      if (event.to !== null) this.#totals.push({ ...vote, on: event.to, amount: event.cards });
    } else if (event.type === 'profiteered')
      note(moves.find(({ action }) => action.type === 'profiteer')?.person, 'Profited from the crisis.');
    else if (event.type === 'warhead' && event.status === 'armed')
      note(this.#lastAt(event.nation, 'warheads'), say`Armed a warhead against ${the.region(event.region)}.`);
    else if (event.type === 'operation')
      note(
        this.#lastAt(event.nation, 'operations'),
        `Ran “${event.title}”, which ${event.success ? 'worked' : 'failed'}.`,
      );
    else if (event.type === 'bought' && event.shares > 0)
      note(
        this.#lastAt(event.corporation, 'buy'),
        `Bought ${plural(event.shares, 'share')} in ${the.market(event.market)}.`,
      );
    else if (event.type === 'story')
      note(moves.find(({ action }) => action.type === 'expose')?.person, 'Published an exposé.');
  }

  #creditAid({ team, front: on, amount, round }: EventOf<'aid'>, moves: readonly Move[]): void {
    const front = FRONTS.find((id) => this.#played.state.board.crisis?.fronts[id].title === on);
    if (team === null || !front) return;
    const give = (person: Person, points: number): unknown =>
      this.#totals.push({ person, round, column: 'aid', on, amount: points });
    const direct = moves.find(
      (move) => teamOfMove(this.#played, move) === team && DIRECT.includes(parseDecisionId(move.decision).type),
    );
    if (direct) give(direct.person, amount);
    else if (front !== 'planning') give(this.#lastAt(team, POSTS[front]), amount);
    else for (const person of this.#relief.get(team)?.givers(amount) ?? []) give(person, 1);
  }

  /** The rules credit every nation that helps at one site, and both partners at a table, but the event names only one. */
  #creditJointAid({ events, stateAfter }: Change<CrisisUnknown>): void {
    const gifts = events.filter((event) => event.type === 'aid');
    for (const { team, amount } of gifts) this.#aid.set(team, (this.#aid.get(team) ?? 0) + amount);
    const { crisis } = this.#played.state.board;
    if (!gifts[0] || !crisis) return;
    const { round } = gifts[0];
    for (const [team, { kind, feats }] of Object.entries(stateAfter().board.teams)) {
      const front = kind === 'nation' ? 'map' : 'partnerships';
      const amount = feats.aid - (this.#aid.get(team) ?? 0);
      const person = this.#lastAt(team, POSTS[front]);
      this.#aid.set(team, feats.aid);
      if (amount > 0) this.#totals.push({ person, round, column: 'aid', on: crisis.fronts[front].title, amount });
    }
  }

  /** Omens that were read in one round pay off in a later one. Nothing else carries over. */
  #beginRound(): void {
    this.#relief.clear();
    for (const key of this.#lastMoves.keys()) if (!key.endsWith(' operations')) this.#lastMoves.delete(key);
  }

  #lastAt(team: TeamId, type: Ask['type']): Person {
    return this.#lastMoves.get(`${team} ${type}`)?.person;
  }
}
