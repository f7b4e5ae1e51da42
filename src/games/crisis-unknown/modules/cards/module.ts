import { z } from 'zod';
import { teamsHit } from '../../effects/apply.ts';
import { id, is, object, oneOf, partners, some, targets } from '../../fields.ts';
import { post } from '../../ledger.ts';
import type { Module } from '../../module.ts';
import { AREAS } from '../../public/terms.ts';
import { cardsBot } from './bot/index.ts';
import { drawCards, gainCard, loseRandomCard } from './deck.ts';
import { playBacking, playCard, spendSupport } from './play.ts';
import { cardsPublic } from './public/index.ts';

const backingUse = oneOf('backing', [
  object({ backing: is('political'), nation: id }),
  object({ backing: is('media'), nation: id, direction: z.enum(['up', 'down']) }),
  object({ backing: is('business') }),
  object({ backing: is('expert'), venture: object(partners).nullable() }),
]);

export const cards: Module = {
  public: cardsPublic,
  actions: [
    object({ type: is('play-card'), card: id, targets }),
    object({ type: is('play-backing'), use: backingUse }),
    object({ type: is('spend-support'), on: z.enum(['orders', ...AREAS]), amount: some }),
  ],
  procedures: {},
  errands: {
    'play-card': playCard,
    'play-backing': playBacking,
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
