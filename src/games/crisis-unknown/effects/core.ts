import { addModifier, post, postCapital } from '../ledger.ts';
import type { EffectOf, Module } from '../module.ts';
import type { Cause } from '../public/causes.ts';
import { holds, meant, teamsMeant } from '../public/conditions.ts';
import { LIMITS } from '../public/limits.ts';
import type { Scope } from '../public/vocabulary.ts';
import type { Turn } from '../turn.ts';
import { applyEffects, forEachOf, nationsHit, teamsHit } from './apply.ts';

const STANDING = { stability: 'stability', 'base-support': 'baseSupport', air: 'air', warheads: 'warheads' } as const;

const changeStanding = forEachOf<EffectOf<keyof typeof STANDING>>(nationsHit, (turn, team, { type, amount }, cause) =>
  post(turn, { type: 'standing', team, field: STANDING[type] }, amount, cause),
);

/** The effects that act on no module's pieces. */
export const coreEffects: Module['effects'] = {
  stability: changeStanding,
  'base-support': changeStanding,
  air: changeStanding,
  warheads: changeStanding,
  capital: forEachOf(teamsHit, (turn, team, { amount }, cause) => postCapital(turn, team, amount, cause)),
  rule: changeRule,
  track(turn, { storyline, amount }, _scope, cause) {
    if (storyline in turn.board.tracks) post(turn, { type: 'track', storyline }, amount, cause);
  },
  mark: setMark,
  unmark: setMark,
  headline: (turn, { text }) => turn.emit({ type: 'headline', text }),
  chance: (turn, { percent, effects, otherwise }, scope, cause) =>
    applyEffects(turn, turn.rng('chance').int(100) < percent ? effects : otherwise, scope, cause),
  if: (turn, { condition, effects, otherwise }, scope, cause) =>
    applyEffects(turn, holds(turn, condition, scope) ? effects : otherwise, scope, cause),
};

function changeRule(turn: Turn, effect: EffectOf<'rule'>, scope: Scope, cause: Cause): void {
  const { board } = turn;
  const { rule, amount, who, rounds } = effect;
  const place = effect.place === undefined ? null : meant(effect.place, scope);
  if (place === undefined) return;
  const until = rounds === undefined ? null : board.round + rounds;
  for (const team of who === undefined ? [null] : teamsMeant(board, who, scope)) {
    if (board.modifiers.length < LIMITS.modifiers) addModifier(turn, { rule, amount, team, place, until, cause });
  }
}

function setMark({ board }: Turn, { type, mark, city: word }: EffectOf<'mark' | 'unmark'>, scope: Scope): void {
  const city = word === undefined ? null : meant(word, scope);
  if (city === undefined) return;
  board.marks = board.marks.filter((other) => other.mark !== mark || other.city !== city);
  if (type === 'mark') board.marks.push({ mark, city });
}
