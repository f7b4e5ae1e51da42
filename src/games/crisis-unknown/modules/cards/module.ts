import { teamsHit } from '../../effects/apply.ts';
import { post } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { cardsBot } from './bot/index.ts';
import { drawCards, gainCard, loseRandomCard } from './deck.ts';
import { playBacking, playCard, spendSupport } from './play.ts';
import { cardsPublic } from './public/index.ts';
import { cardsActions } from './schemas.ts';
export const cards: Module = {
  public: cardsPublic,
  actions: cardsActions,
  procedures: {},
  errands: {
    'play-card': (turn, team, { card, targets }) => playCard(turn, team, card, targets),
    'play-backing': (turn, team, { use }) => playBacking(turn, team, use),
    'spend-support': spendSupport,
  },
  effects: {
    draw(turn, { who, amount }, scope) {
      for (const team of teamsHit(turn, who, scope)) drawCards(turn, team, amount);
    },
    card(turn, { who, card }, scope) {
      for (const team of teamsHit(turn, who, scope)) gainCard(turn, team, card);
    },
    discard(turn, { who }, scope) {
      for (const team of teamsHit(turn, who, scope)) loseRandomCard(turn, team);
    },
    steal(turn, { who }, scope) {
      for (const team of teamsHit(turn, who, scope)) {
        const card = scope.self === team ? undefined : loseRandomCard(turn, team);
        if (card && scope.self) gainCard(turn, scope.self, card);
      }
    },
    backing(turn, { who, backing }, scope, cause) {
      for (const team of teamsHit(turn, who, scope)) post(turn, { type: 'backing', team, backing }, 1, cause);
    },
  },
  bot: cardsBot,
};
