import type { Bot, Sight } from '../../../engine/bot.ts';
import type { Game } from '../../../engine/game.ts';
import { at } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { CrisisUnknown } from '../game.ts';
import type { BotRules, Module } from '../module.ts';
import type { Action, Ask } from '../public/actions.ts';
import { referenceFor } from '../public/cities.ts';
import type { Reference } from '../public/reference.ts';
import type { PublicRules } from '../public/rules.ts';
import type { CrisisUnknownPublic } from '../public/types.ts';
import { isReporter, type Role } from '../roles.ts';
import { Mind } from './mind.ts';
import { strongBot } from './strong/index.ts';

const USUAL_PAUSE_MS = 1200;

/** The autopilot for every role, as it plays with a mind of some kind. */
export type Autopilot = (mindOf: (sight: Sight<CrisisUnknownPublic>) => Mind) => Bot<CrisisUnknownPublic>;

type Rules = BotRules<Ask['type']>;

/** The bots of a game with these modules. Where several have a part in one ask, the first with a move makes it. */
export function botsOf(
  modules: readonly Module[],
  check: PublicRules['check'],
): Pick<Game<CrisisUnknown>, 'bots' | 'candidates' | 'botPauseMs'> {
  const byAsk: Partial<Record<string, Rules[]>> = {};
  for (const [type, rules] of modules.flatMap(({ bot = {} }) => Object.entries(bot))) {
    byAsk[type] = [...(byAsk[type] ?? []), rules as Rules];
  }
  const rulesFor = ({ type }: Ask): Rules[] => byAsk[type] ?? [];
  const candidates = (ask: Ask, rng: Rng, reference: Reference): Action[] =>
    rulesFor(ask)
      .flatMap((rules) => rules.candidates(ask, rng, referenceFor(ask, reference)))
      .filter((action) => !check(ask, action, reference));

  /** A team that never turned up: it lets every optional decision pass, and does the least that a required one allows. */
  const idle: Bot<CrisisUnknownPublic> = {
    labOnly: true,
    choose: ({ ask, optional, reference }, rng) => (optional ? undefined : at(candidates(ask, rng, reference), 0)),
  };

  const autopilot: Autopilot = (mindOf) => ({
    suits: ({ roles = [] }) => !isReporter(roles.map(({ id }) => id as Role)),
    choose(sight, rng) {
      const { ask } = sight;
      let mind: Mind | undefined;
      for (const { choose, chooseAlone, isIdle, shared } of rulesFor(ask)) {
        if (chooseAlone) return chooseAlone(sight, ask, rng);
        if (!choose || isIdle?.(ask, sight.people)) continue;
        mind ??= mindOf(sight);
        const action = shared && mind.isLed && !mind.isLeft(ask.type) ? undefined : choose(mind, ask, rng);
        if (action) return action;
      }
      return idle.choose(sight, rng);
    },
  });

  const standard = autopilot((sight) => new Mind(sight));
  return {
    bots: { standard, strong: strongBot(autopilot), idle },
    candidates,
    botPauseMs: (ask) => rulesFor(ask)[0]?.pauseMs ?? USUAL_PAUSE_MS,
  };
}
