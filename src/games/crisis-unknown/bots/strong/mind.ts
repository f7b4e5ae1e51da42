import type { Sight } from '../../../../engine/bot.ts';
import { deriveSeed, type Rng, seededRng } from '../../../../engine/rng.ts';
import type { ObjectiveView } from '../../modules/objectives/public/types.ts';
import { cityOf, venturesOf } from '../../public/board.ts';
import type { Event } from '../../public/events.ts';
import type { CityId, FrontId } from '../../public/terms.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { Option } from '../../public/vocabulary.ts';
import { Mind } from '../mind.ts';
import { OBJECTIVE, type Want, wanted, wantsOf } from '../wants.ts';
import { aidWorth } from './crisis.ts';
import { likeliestOption } from './prospects.ts';

/** A team that spends well gets less from its last Support or Capital, so an objective is worth more of them. */
const KEENNESS = 4;
export const STRONG_OBJECTIVE = KEENNESS * OBJECTIVE;
/** The zeal at which a nation gives all its vote cards, runs every operation and gives a round at the table. */
const ALL_OUT = 2;
const RENEWAL = 0.5;
/** The least of an ordinary autopilot's gifts of Support and Capital that it gives, whatever else it needs them for. */
const DUTY = 0.5;
const SCRUPLES = 0.9;
/** The crisis is as good as settled when help is worth less than this part of an objective. */
const SETTLED = 0.001;

/** The mind of every seat of a strong team. Its judgements take no search, and reach every module's autopilot. */
export class StrongMind extends Mind {
  readonly #sight: Sight<CrisisUnknownPublic>;
  #wants: Want[] | undefined;

  constructor(sight: Sight<CrisisUnknownPublic>) {
    super(sight);
    this.#sight = sight;
  }

  get events(): readonly Event[] {
    return this.#sight.events;
  }

  /** With each choice made by its odds, and less care for a step that there is no time to take. */
  override get wants(): Want[] {
    if (this.#wants) return this.#wants;
    const objectives = this.team.objectives.map((objective) =>
      objective.goal.type === 'choice'
        ? { ...objective, declared: this.optionOf(objective, objective.goal.options).id }
        : objective,
    );
    const outlook = {
      ...this,
      team: { ...this.team, objectives },
      leaning: (about: string): number => this.leaning(about),
    };
    this.#wants = wantsOf(outlook).map((want) => ({ ...want, worth: want.worth * KEENNESS }));
    return this.#wants;
  }

  /** Profiteering costs it more in the odds of the crisis than it pays. */
  override leaning(about: string): number {
    return about === 'conscience' ? SCRUPLES : super.leaning(about);
  }

  /** A contract that nobody buys stays with its holder, so a new one is worth more than a renewal. */
  override habit(usual: number): number {
    return this.incomesLeft > 0 ? RENEWAL : usual;
  }

  /** Outbidding a rival that is set on a city may cost more than storming it. The sheet's search weighs the two. */
  override patience(city: CityId, usual: number): number {
    const { holder } = cityOf(this.board, city);
    const isWanted = wanted(this, 'cities').some(({ measure, gap }) => gap > 0 && measure.cities?.includes(city));
    return holder !== null && isWanted && !this.isLed && !this.hasPerson(holder) ? 0 : usual;
  }

  optionOf(objective: ObjectiveView, options: Option[]): Option {
    return likeliestOption(this, objective, options);
  }

  /** It never does less than its part, and gives all that it has no better use for while the crisis is in doubt. */
  override zealOn(front: FrontId, usual: number): number {
    if (this.isLed) return usual;
    if (front === 'planning' || front === 'markets') return DUTY * usual;
    if (aidWorth(this, front) < SETTLED) return usual;
    const lacks = (type: 'resolutions' | 'projects'): boolean =>
      wanted(this, type).some(({ gap, teams }) => gap > 0 && teams.includes(this.id));
    const isOwed = this.isNation && venturesOf(this.board, this.id).some(({ corporation }) => corporation !== null);
    switch (front) {
      case 'council':
        return lacks('resolutions') ? usual : ALL_OUT;
      case 'partnerships':
        return lacks('projects') ? 0 : isOwed ? usual : ALL_OUT;
      case 'operations':
        return ALL_OUT;
      case 'map':
        return Math.max(usual, 1);
    }
  }

  /** The same for every seat of the team, all through a round, so that they imagine the same futures. */
  luck(): Rng {
    return seededRng(deriveSeed(this.team.temperament.quirk + this.board.round, 'programme'));
  }
}
