import type { Bot, Sight } from '../../../../engine/bot.ts';
import { must } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import type { Action, Ask } from '../../public/actions.ts';
import { find } from '../../public/lookup.ts';
import type { Nation } from '../../public/reference.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { PublicView, TeamView } from '../../public/views.ts';
import type { Autopilot } from '../index.ts';
import { Mind } from '../mind.ts';
import type { StrikeStep } from '../strikes.ts';

/** A move that is being chosen. */
export interface Moment {
  ask: Ask;
  rng: Rng;
  /** With its team as it really is. */
  readonly mind: Mind;
  /** What the autopilot would do with the strategy's outlook, if it were asked this. */
  usual(ask: Ask): Action | undefined;
}

/** A way to play rough. In all that it leaves out, it is the standard autopilot. */
export interface Strategy {
  /** Whether it can be played by this nation or, given none, by a corporation. */
  suits?(nation: Pick<Nation, 'start'> | undefined): boolean;
  /** What the autopilot is to believe of its own team, such as its guidance, or that it has promised nothing. */
  outlook?(team: TeamView, board: PublicView): Partial<TeamView>;
  /** Whether it takes this step toward a strike now, whatever that costs. It takes no other. */
  strikes?(mind: Mind, step: StrikeStep): boolean;
  move?(moment: Moment): Action | undefined;
}

export function botOfStrategy(strategy: Strategy, autopilot: Autopilot): Bot<CrisisUnknownPublic> {
  class RuthlessMind extends Mind {
    override strikeBar(step: StrikeStep): number {
      if (!strategy.strikes) return super.strikeBar(step);
      return strategy.strikes(this, step) ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
    }
  }
  const pilot = autopilot((sight) => {
    const { public: board, team, seat } = sight.view;
    const believed = { ...must(team), ...strategy.outlook?.(must(team), board) };
    return new RuthlessMind(altered(sight, { view: { public: board, team: believed, ...(seat && { seat }) } }));
  });
  return {
    labOnly: true,
    suits: (place, reference) =>
      pilot.suits?.(place, reference) !== false &&
      (strategy.suits?.(find(reference.nations, place.team?.id ?? '')) ?? true),
    choose(sight, rng) {
      const usual = (ask: Ask): Action | undefined => pilot.choose(altered(sight, { ask }), rng);
      if (!strategy.move || !sight.view.team) return usual(sight.ask);
      return strategy.move({ ask: sight.ask, rng, mind: new Mind(sight), usual });
    },
  };
}

/** A sight builds its view and events when they are first read, and so does this copy of it. */
function altered(
  sight: Sight<CrisisUnknownPublic>,
  changes: Partial<Pick<Sight<CrisisUnknownPublic>, 'ask' | 'view'>>,
): Sight<CrisisUnknownPublic> {
  const { seat, optional, reference, people } = sight;
  return {
    seat,
    optional,
    reference,
    people,
    ask: changes.ask ?? sight.ask,
    get view() {
      return changes.view ?? sight.view;
    },
    get events() {
      return sight.events;
    },
  };
}
