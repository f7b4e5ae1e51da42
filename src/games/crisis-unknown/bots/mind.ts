import type { Sight } from '../../../engine/bot.ts';
import { must } from '../../../engine/lists.ts';
import { deriveSeed } from '../../../engine/rng.ts';
import type { Seat } from '../../../engine/types.ts';
import type { Report } from '../modules/operations/public/types.ts';
import type { Sheet } from '../modules/planning/public/types.ts';
import { memoryOf } from '../modules/relations/public/memories.ts';
import { opinionOf, opinionsOf } from '../modules/relations/public/opinions.ts';
import { leadsOf } from '../modules/relations/public/standing.ts';
import { TEMPERAMENTS, type Traits } from '../modules/relations/public/temperaments.ts';
import type { Memory, Opinion } from '../modules/relations/public/types.ts';
import { agreedTargets } from '../modules/trade/public/pledges.ts';
import { phaseOf } from '../phases.ts';
import type { Ask } from '../public/actions.ts';
import { amended } from '../public/amendments.ts';
import { alliesOf, isNation, seatsOf } from '../public/board.ts';
import { withCitiesFor } from '../public/cities.ts';
import type { Facts } from '../public/conditions.ts';
import { dutyFor } from '../public/duties.ts';
import type { Event } from '../public/events.ts';
import { inForce, type Rule } from '../public/numbers.ts';
import type { Reference } from '../public/reference.ts';
import type { CityId, FrontId, TeamId } from '../public/terms.ts';
import type { CrisisUnknownPublic } from '../public/types.ts';
import type { NationView, PublicView, SeatView, TeamView, Temperament } from '../public/views.ts';
import type { Goal } from '../public/vocabulary.ts';
import { callersOn } from './rota.ts';
import { type StrikeStep, usualStrikeBar } from './strikes.ts';
import { holdersOf, type Want, wantsOf } from './wants.ts';

/** How much of another team's good fortune counts as the team's own. */
const REGARD = { self: 1, backed: 0.3, ally: 0.15, stranger: -0.02, rival: -0.35 };
/** What the greatest goodwill adds to that, and the greatest ill will takes away. */
const FEELING = { warm: 0.1, cold: 0.3 };
/** The ill will at which a team goes out of its way to hurt another. */
const HOSTILE = -0.3;
/** The multiple of the rest of its kind's fortunes at which a team is running away with the game. */
const RUNAWAY = 1.6;

type Knowledge = Pick<Sight<CrisisUnknownPublic>, 'view' | 'reference' | 'events' | 'people'>;

/** What a team knows and wants, for the length of one decision. It reads nothing but what the seat may see. */
export class Mind implements Facts {
  readonly board: PublicView;
  readonly reference: Reference;
  readonly team: TeamView;
  readonly id: TeamId;
  readonly isNation: boolean;
  /** This one included. */
  readonly roundsLeft: number;
  /** By resolution: what having it tabled is worth, once that has been worked out. */
  readonly tabling = new Map<string, number>();
  readonly #knowledge: Knowledge;
  #wants: Want[] | undefined;
  #interests: Map<TeamId, number> | undefined;
  #regard: Map<TeamId, number> | undefined;
  #opinions: ReadonlyMap<TeamId, Opinion> | undefined;
  #leads: Record<TeamId, number> | undefined;
  #recent: readonly Event[] | undefined;
  #reports: (Report & { round: number })[] | undefined;

  constructor(knowledge: Knowledge, roundsLeft?: number) {
    this.board = knowledge.view.public;
    this.reference = amended(withCitiesFor(knowledge.reference, this.board.nations), this.board.amendments);
    this.team = must(knowledge.view.team, 'team');
    this.id = this.team.id;
    this.isNation = isNation(this.board, this.id);
    this.roundsLeft = roundsLeft ?? this.board.rounds - Math.max(1, this.board.round) + 1;
    this.#knowledge = knowledge;
  }

  /** The same team as it will think when the last round is over, and only objectives count. */
  atTheEnd(): Mind {
    return new Mind(this.#knowledge, 0);
  }

  /** The same team as it would think with no secret objective and no guidance, which is all that it may speak from. */
  withoutSecrets(): Mind {
    const { view, reference, events, people } = this.#knowledge;
    const { guidance: _, ...unguided } = this.team;
    const team = { ...unguided, objectives: unguided.objectives.filter((objective) => objective.public) };
    return new Mind({ view: { public: view.public, seat: view.seat, team }, reference, events, people });
  }

  get seat(): SeatView | undefined {
    return this.#knowledge.view.seat;
  }

  get nation(): NationView {
    return must(this.team.nation, 'nation');
  }

  get incomesLeft(): number {
    return Math.max(0, this.roundsLeft - 1);
  }

  get wants(): Want[] {
    this.#wants ??= wantsOf(this);
    return this.#wants;
  }

  /** Whether a person plays on the team, other than one who is all of it and has left the sheet to the autopilot. */
  get isLed(): boolean {
    return this.hasPerson(this.id) && !(this.isLeft('sheet') && seatsOf(this.board, this.id).length === 1);
  }

  /** The sheet that a person on the team wrote, which the autopilots take as their instructions. */
  get instructions(): Sheet | null {
    return this.isLed ? (this.team.nation?.sheet ?? null) : null;
  }

  get people(): readonly Seat[] {
    return this.#knowledge.people;
  }

  /** Whether this seat's player has left a kind of decision to the autopilot. */
  isLeft(type: Ask['type']): boolean {
    const { roles = [], delegated = [] } = this.seat ?? {};
    return delegated.some((duty) => duty === dutyFor(roles, type));
  }

  /** A standard mind for this seat, in a position that has not come about. */
  supposing(board: PublicView, team: TeamView): Mind {
    const { view, reference, events, people } = this.#knowledge;
    return new Mind({ view: { ...view, public: board, team }, reference, events, people });
  }

  hasPerson(team: TeamId): boolean {
    return this.people.length > 0 && seatsOf(this.board, team).some((seat) => this.people.includes(seat));
  }

  number(rule: Rule, place?: string): number {
    return inForce(this.board, rule, this.id, place);
  }

  /** From 0 up to 1, and the same all game for every autopilot of the team. */
  leaning(about: string): number {
    return (deriveSeed(this.team.temperament.quirk, about) >>> 0) / 2 ** 32;
  }

  /** A leaning that changes each round, so that rivals cannot count on it. */
  whim(about: string): number {
    return (deriveSeed(this.team.temperament.quirk + this.board.round + 1, about) >>> 0) / 2 ** 32;
  }

  /** How hard it works on a front of the crisis, where an ordinary autopilot would work this hard. */
  zealOn(_front: FrontId, usual: number): number {
    return usual;
  }

  /** How much it prefers renewing a contract to winning another, where an ordinary autopilot prefers it this much. */
  habit(usual: number): number {
    return usual;
  }

  /** The Diplomacy that it spends on a city before it thinks of force, where an ordinary autopilot spends this much. */
  patience(_city: CityId, usual: number): number {
    return usual;
  }

  regard(team: TeamId): number {
    return this.#regards().get(team) ?? REGARD.stranger;
  }

  isRival(team: TeamId): boolean {
    return this.#interestsIn().get(team) === REGARD.rival;
  }

  /** A rival by either side's public objective, which unlike any other may be given as a reason. */
  isSwornRival(other: TeamId): boolean {
    return this.board.objectives.some(
      ({ team, rival }) => (team === other && rival === this.id) || (team === this.id && rival === other),
    );
  }

  get stanceOnCrisis(): Temperament['crisis'] {
    const effort = this.team.guidance?.crisis;
    return effort === 'none' ? 'refuses' : effort === 'utmost' ? 'helps' : this.team.temperament.crisis;
  }

  get traits(): Traits {
    return TEMPERAMENTS[this.team.temperament.id].traits;
  }

  /** From 0 to 1: the odds that a team keeps its word. */
  trust(team: TeamId): number {
    return (this.#opinionsHeld().get(team) ?? opinionOf([], this.board.round, this.traits)).trust;
  }

  /** From -1 to 1: how a team has treated this one lately. */
  goodwill(team: TeamId): number {
    return this.#opinionsHeld().get(team)?.goodwill ?? 0;
  }

  /** The memory that weighs most against a team, if one still weighs. */
  grudge(team: TeamId): Memory | undefined {
    return this.#opinionsHeld().get(team)?.grudge;
  }

  /** From 0 to 1: how well a team stands among its kind, where a half is as well as the rest. */
  strength(team: TeamId): number {
    const lead = this.#leadOf(team);
    return (lead * lead) / (1 + lead * lead);
  }

  isRunaway(team: TeamId): boolean {
    return this.#leadOf(team) >= RUNAWAY;
  }

  /** Whether it may speak to a team unasked in this phase: in its turn, or when it has just attacked that team. */
  mayApproach(team: TeamId): boolean {
    const { board, id } = this;
    if (phaseOf(board).inPlay && memoryOf(this.team.memories, team, 'we-attacked')?.round === board.round) return true;
    return callersOn(board, team, (other) => !this.hasPerson(other)).includes(id);
  }

  caresAbout(team: TeamId): boolean {
    return this.#interestsIn().has(team) || this.goodwill(team) <= HOSTILE;
  }

  /** The team itself, and those whose fortunes it cares about. */
  get concerns(): TeamId[] {
    return [...this.#regards().keys()].filter((team) => this.caresAbout(team));
  }

  /** What the seat has seen in this round and the last, oldest first. */
  get recent(): readonly Event[] {
    if (this.#recent) return this.#recent;
    const { events } = this.#knowledge;
    const start = events.findLastIndex(({ type, round }) => type === 'phase' && round < this.board.round - 1);
    this.#recent = events.slice(start + 1);
    return this.#recent;
  }

  /** What its operations have found out in that time. */
  get reports(): (Report & { round: number })[] {
    this.#reports ??= this.recent
      .filter((event) => event.type === 'report')
      .map(({ report, round }) => ({ ...report, round }));
    return this.#reports;
  }

  /** What a nuclear strike must be worth before it arms a warhead, or fires one. At -Infinity it always does. */
  strikeBar(step: StrikeStep): number {
    return usualStrikeBar(this, step);
  }

  /** Another team's public objective, and any that this one has lately learnt. */
  goalsOf(team: TeamId): Goal[] {
    const goals = this.board.objectives.filter((objective) => objective.team === team).map(({ goal }) => goal);
    for (const report of this.isNation ? this.reports : []) {
      if (report.secret === 'objective' && report.team === team && report.objective) goals.push(report.objective.goal);
    }
    return goals;
  }

  #regards(): Map<TeamId, number> {
    if (this.#regard) return this.#regard;
    const regard = new Map(this.#interestsIn());
    for (const [team, { goodwill }] of this.#opinionsHeld()) {
      regard.set(team, (regard.get(team) ?? REGARD.stranger) + goodwill * (goodwill > 0 ? FEELING.warm : FEELING.cold));
    }
    this.#regard = regard;
    return regard;
  }

  #opinionsHeld(): ReadonlyMap<TeamId, Opinion> {
    this.#opinions ??= opinionsOf(this.team.memories, this.board.round, this.traits);
    return this.#opinions;
  }

  #leadOf(team: TeamId): number {
    this.#leads ??= leadsOf(this.board);
    return this.#leads[team] ?? 1;
  }

  /** The regard that comes of its pacts and objectives, whatever the others have done. */
  #interestsIn(): Map<TeamId, number> {
    if (this.#interests) return this.#interests;
    const regard = new Map<TeamId, number>();
    for (const ally of alliesOf(this.board, this.id)) regard.set(ally, REGARD.ally);
    for (const { team, rival } of this.board.objectives) if (rival === this.id) regard.set(team, REGARD.rival);
    for (const { bets } of this.team.objectives) for (const team of bets) regard.set(team, REGARD.backed);
    for (const { rival } of this.team.objectives)
      if (rival && rival in this.board.teams) regard.set(rival, REGARD.rival);
    for (const { contest, goal } of this.team.objectives)
      for (const team of contest ? holdersOf(this.board, goal) : []) regard.set(team, REGARD.rival);
    for (const team of agreedTargets(this)) regard.set(team, REGARD.rival);
    const target = this.instructions?.target;
    if (target) regard.set(target, REGARD.rival);
    const { oppose, spare } = this.team.guidance ?? {};
    if (oppose) regard.set(oppose, REGARD.rival);
    if (spare) regard.set(spare, REGARD.backed);
    this.#interests = regard.set(this.id, REGARD.self);
    return regard;
  }
}
