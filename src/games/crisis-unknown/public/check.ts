import { check as checkTable } from '../../partnerships/public/moves.ts';
import { checkCouncil } from '../modules/council/public/votes.ts';
import { checkOrders } from '../modules/map/public/orders.ts';
import { affordablePart, checkPurchase } from '../modules/markets/public/prices.ts';
import { checkSheet, edited, editFor } from '../modules/planning/public/sheet.ts';
import { checkTrade, covers } from '../modules/trade/public/terms.ts';
import {
  type Action,
  ANSWERS,
  type AnswerTo,
  type Ask,
  type AskOf,
  type BackingUse,
  type DeskAction,
  type DeskAsk,
  type OperationsAction,
  type OperationsAsk,
} from './actions.ts';
import { checkAmendment, checkConsole, checkHearing } from './check-rulings.ts';
import { find, get } from './lookup.ts';
import type { Reference } from './reference.ts';
import { checkTargets, sameAim } from './targets.ts';
import { AREA_NAMES } from './terms.ts';

type Check<Type extends Ask['type']> = (
  ask: AskOf<Type>,
  action: AnswerTo<Type>,
  reference: Reference,
  by?: string,
) => string | undefined;

const always = (): undefined => undefined;
const unless = (fine: boolean, reason: string): string | undefined => (fine ? undefined : reason);

const CHECKS: { [Type in Ask['type']]: Check<Type> } = {
  ready: always,
  desk: checkDesk,
  lobby: checkTrade,
  offer: ({ goods, offer }, { accept }) =>
    unless(!accept || covers(goods, offer.want.goods), 'You do not have all that they ask for.'),
  sheet(ask, action, reference) {
    if (action.type === 'suggest' || action.type === 'clear') return undefined;
    if (action.type === 'fill') return checkSheet(ask, action.sheet, reference);
    const edit = action.type === 'edit' ? action.edit : editFor(ask.sheet, action.step);
    return checkSheet(ask, edited(ask.sheet, edit), reference);
  },
  partner({ partners }, { pick }, reference) {
    if (pick === null) return undefined;
    if (!partners.includes(pick.partner)) return 'A nation pairs with a corporation that is in the game.';
    return unless(
      pick.project === null || find(reference.projects, pick.project) !== undefined,
      'There is no such project.',
    );
  },
  council: checkCouncil,
  orders: (ask, { orders }, reference) => checkOrders(ask, orders, reference),
  pacts(ask, { step, nation }) {
    if (step === 'offer') return unless(ask.offerable.includes(nation), 'You cannot offer that nation a pact now.');
    if (step === 'accept') return unless(ask.acceptable.includes(nation), 'That nation has not offered you a pact.');
    return unless(ask.endable.includes(nation), 'You have no pact to end with that nation.');
  },
  launch: always,
  operations: checkOperation,
  bid: ({ capital }, { amount, unsent }) => unless(unsent || amount <= capital, `You have only ${capital} Capital.`),
  place: ({ queue }, { position }) => unless(position <= queue.length, 'The queue has no such place.'),
  buy: (ask, action) => checkPurchase(ask, action.unsent ? affordablePart(ask, action) : action),
  project: ({ projects }, { project }) => unless(projects.includes(project), 'That project is not open to your pair.'),
  table: ({ ask }, { move }) => checkTable(ask, move),
  console: checkConsole,
  amend: checkAmendment,
  request: checkHearing,
  publish: always,
  proceed: ({ told }, { type }) => unless(type === 'proceed' || told > 0, 'No chapter has been told yet.'),
};

export function check(ask: Ask, action: Action, reference: Reference, by?: string): string | undefined {
  const answers: readonly string[] = ANSWERS[ask.type];
  if (!answers.includes(action.type)) return 'That does not answer this decision.';
  return (CHECKS[ask.type] as Check<Ask['type']>)(ask, action, reference, by);
}

function checkDesk(ask: DeskAsk, action: DeskAction, reference: Reference): string | undefined {
  const isNation = ask.nations.includes(ask.team);
  switch (action.type) {
    case 'rename':
      if (isNation || ask.phase !== 'briefing') return 'A corporation chooses its name during the briefing.';
      return unless(
        ask.takenNames.every((name) => name.toLowerCase() !== action.name.toLowerCase()),
        'Another team has that name.',
      );
    case 'call':
      return unless(ask.mayCall, 'No facilitator can take another call from your team just now.');
    case 'bet':
      return unless(ask.bets.includes(action.on), 'You have no bet to place on that team.');
  }
  if (ask.phase === 'briefing') return 'Wait for the first round.';
  switch (action.type) {
    case 'offer':
    case 'withdraw':
      return checkTrade(ask, action, reference);
    case 'play-card':
      if (!ask.goods.events.includes(action.card)) return 'Your team does not hold that card.';
      return checkTargets(get(reference.events, action.card).targets, action.targets, ask, reference);
    case 'play-backing':
      return checkBacking(ask, action.use);
    case 'spend-support':
      if (!isNation || ask.phase !== 'play') return 'Only a nation spends Support cards this way, and only in Play.';
      return unless(action.amount <= ask.goods.supportCards, 'You do not have that many Support cards.');
    case 'declare': {
      const open = ask.choices.some(
        ({ objective, options }) => objective === action.objective && options.includes(action.option),
      );
      return unless(open, 'That choice is not open to your team.');
    }
  }
}

function checkBacking(ask: DeskAsk, use: BackingUse): string | undefined {
  if (ask.goods.backing[use.backing] === 0) return 'Your team does not hold that backing.';
  if (use.backing === 'business') return undefined;
  if (use.backing !== 'expert') return unless(ask.nations.includes(use.nation), 'That nation is not in the game.');
  const { venture } = use;
  if (venture === null) return unless(ask.crisisBroken, 'There is no crisis to research yet.');
  const isOwn = ask.ventures.some(
    ({ nation, corporation }) => nation === venture.nation && corporation === venture.corporation,
  );
  return unless(isOwn, 'That is not one of your projects.');
}

function checkOperation(ask: OperationsAsk, action: OperationsAction): string | undefined {
  if (action.type === 'operate-text') {
    if (!ask.freeText) return 'No facilitator can rule on another free-text operation just now.';
    return unless(
      action.amount <= ask.budget[action.area],
      `You have ${ask.budget[action.area]} ${AREA_NAMES[action.area]} set aside.`,
    );
  }
  const open = ask.operations.find(({ operation }) => operation.id === action.operation);
  if (!open) return 'There is no such operation.';
  return (
    open.barred ??
    unless(
      open.aims.some((aim) => sameAim(aim, action.targets)),
      'It cannot be aimed there.',
    )
  );
}
