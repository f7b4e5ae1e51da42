import type { ModuleBot } from '../../../module.ts';
import { allows } from '../../../phases.ts';
import { answer } from './answer.ts';
import { approach, hasCapitalToSell, sellCapital } from './approaches.ts';
import { lobby } from './lobby.ts';
import { randomAnswers, randomTrades } from './random.ts';

export { mayBetray } from './appraisal.ts';
export { shareOfContracts } from './contracts.ts';
export { bestPlay, goodsWorth } from './goods.ts';

export const tradeBot: ModuleBot = {
  lobby: { candidates: randomTrades, choose: lobby, isIdle: (ask) => !allows(ask, 'sheet') },
  offer: { candidates: randomAnswers, choose: answer, shared: true },
  desk: {
    candidates: randomTrades,
    choose: (mind, ask) => approach(mind, ask) ?? sellCapital(mind, ask),
    isIdle: (ask, people) => !allows(ask, 'offer') || (people.length === 0 && !hasCapitalToSell(ask)),
    shared: true,
  },
};
