import { best, sum } from '../../../../../engine/lists.ts';
import { angerAt, spiteIn } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { wanted } from '../../../bots/wants.ts';
import { bestAim, worthOf } from '../../../bots/worth.ts';
import type { ModuleBot } from '../../../module.ts';
import type { Action } from '../../../public/actions.ts';
import { sayIn } from '../../../public/say.ts';
import { randomAim } from '../../../public/targets.ts';
import type { TeamId } from '../../../public/terms.ts';
import type { Effect, Targets } from '../../../public/vocabulary.ts';
import { checkMeans, scopeOf } from '../public/terms.ts';
import type { AccordAsk, Initiative, InitiativeAsk } from '../public/types.ts';

/** An initiative is about worth its price, so a whim of up to half of this, either way, settles the close calls. */
const WHIM = 1;
const WORTH_TAKING = 0.3;
/** The trust below which it asks more of an accord, and the most that it asks on each count. */
const TRUSTED = 0.6;
const MISGIVING = { liar: 3, foe: 3, runaway: 1 };
/** `worthOf` prices stability by this one change, but a nation that pays with it every round has to buy it back. */
const REPAIR = 1;
/** The chance of meeting a forecast of something that the team is working toward, and of anything else. */
const ODDS = { wanted: 0.6, other: 0.35 };

export const initiativesBot: ModuleBot = {
  initiative: {
    candidates: (ask, rng, reference) => [
      { type: 'withdraw-accord' },
      ...ask.menu.map(
        ({ id, targets }): Action => ({
          type: 'take-initiative',
          initiative: id,
          targets: randomAim(targets, ask, reference, rng),
        }),
      ),
    ],
    choose,
    isIdle: ({ menu }) => menu.length === 0,
    // It spends what is the team's, which on a team with a person is that person's to spend.
    shared: true,
  },
  accord: {
    candidates: () => [false, true].map((accept) => ({ type: 'answer-accord', accept })),
    choose: answer,
  },
};

/** It proposes one accord a phase, and takes no for an answer. */
function choose(mind: Mind, ask: InitiativeAsk): Action | undefined {
  const say = sayIn(mind.reference);
  const options = ask.menu
    .filter(({ kind }) => kind !== 'accord' || ask.proposals === 0)
    .filter(({ kind, effects }) => kind === 'forecast' || !checkMeans(ask.means, effects, { self: mind.id }, say))
    .map((initiative) => {
      const { aim, worth } = bestAim(mind, initiative, (targets) => worthAt(mind, ask, initiative, targets));
      return { initiative, aim, worth: worth + WHIM * (mind.whim(initiative.id) - 0.5) };
    });
  const choice = best(options, ({ worth }) => worth);
  return choice && choice.worth > WORTH_TAKING
    ? { type: 'take-initiative', initiative: choice.initiative.id, targets: choice.aim }
    : undefined;
}

function worthAt(mind: Mind, { means }: InitiativeAsk, initiative: Initiative, targets: Targets): number {
  const say = sayIn(mind.reference);
  const { effects, measure, otherwise = [] } = initiative;
  const scope = scopeOf({ team: mind.id, targets });
  if (targets.nation === mind.id || targets.corporation === mind.id) return Number.NEGATIVE_INFINITY;
  if (!measure) {
    if (checkMeans(means, effects, scope, say)) return Number.NEGATIVE_INFINITY;
    const worth = worthOf(mind, effects, scope) - REPAIR * stabilityPaid(effects);
    const other = targets.nation ?? targets.corporation;
    if (initiative.kind !== 'accord' || other === undefined) return worth + spiteIn(mind, effects, targets);
    return mind.hasPerson(other) && !mind.mayApproach(other)
      ? Number.NEGATIVE_INFINITY
      : worth - misgivings(mind, other);
  }
  const isWanted = wanted(mind, measure.type).some(({ teams, gap }) => gap > 0 && teams.includes(mind.id));
  const odds = isWanted ? ODDS.wanted : ODDS.other;
  return odds * worthOf(mind, effects, scope) + (1 - odds) * worthOf(mind, otherwise, scope);
}

/** What an accord must bring before it will sign one with a team. */
function misgivings(mind: Mind, team: TeamId): number {
  const doubt = Math.max(0, 1 - mind.trust(team) / TRUSTED);
  return MISGIVING.liar * doubt + MISGIVING.foe * angerAt(mind, team) + (mind.isRunaway(team) ? MISGIVING.runaway : 0);
}

function stabilityPaid(effects: readonly Effect[]): number {
  const paid = (effect: Effect): number => {
    if (effect.type === 'stability') return effect.who === '$self' ? Math.max(0, -effect.amount) : 0;
    if (effect.type !== 'chance') return 0;
    return (
      (effect.percent * stabilityPaid(effect.effects) + (100 - effect.percent) * stabilityPaid(effect.otherwise)) / 100
    );
  };
  return sum(effects.map(paid));
}

function answer(mind: Mind, { accord: { effects }, proposal, means }: AccordAsk): Action {
  const say = sayIn(mind.reference);
  const scope = scopeOf(proposal);
  const accept =
    !mind.isLed &&
    !checkMeans(means, effects, scope, say) &&
    worthOf(mind, effects, scope) > misgivings(mind, proposal.team);
  return { type: 'answer-accord', accept };
}
