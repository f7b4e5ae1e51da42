import { at, must } from '../../../../../engine/lists.ts';
import type { Rng } from '../../../../../engine/rng.ts';
import type { Mind } from '../../../bots/mind.ts';
import { wanted } from '../../../bots/wants.ts';
import { allows } from '../../../phases.ts';
import type { Action } from '../../../public/actions.ts';
import { seatFor } from '../../../public/board.ts';
import { holds } from '../../../public/conditions.ts';
import type { Operation } from '../../../public/reference.ts';
import { isAtTables } from '../../../public/stages.ts';
import { aimsAmong, targetOptions } from '../../../public/targets.ts';
import { ROLES } from '../../../roles.ts';
import { motionsToBack } from '../../council/bot/index.ts';
import { campaignOf } from '../../map/bot/index.ts';
import { marketsBot } from '../../markets/bot/index.ts';
import { stallsFor } from '../../markets/public/prices.ts';
import { hasYetToBuy } from '../../markets/public/turns.ts';
import type { BuyAsk } from '../../markets/public/types.ts';
import { operationsBot, prospects } from '../../operations/bot/index.ts';
import { missionsOf } from '../../operations/public/missions.ts';
import type { CARRIED_OUT_IN, Intention } from '../public/guidance.ts';
import type { IntentionsAsk } from '../public/types.ts';

/** How a level chooses its basket. */
type Buyer = (mind: Mind, ask: BuyAsk, rng: Rng) => Action | undefined;

type Post = (typeof CARRIED_OUT_IN)[Intention['type']];

/** The operations that it asks the sheet for, beyond those that it can pay for. */
const MOST_REQUESTS = 2;

/** Each asks the part of the autopilot that will make the move, so that word and deed cannot drift apart. */
const FORESIGHT: Record<Post, (mind: Mind, rng: Rng, buy: Buyer) => Intention[]> = {
  orders: missions,
  council: (mind) => motionsToBack(mind).map(({ id }) => ({ type: 'motion', motion: id })),
  operations,
  partner: (mind) => (isPlanning(mind) && mind.team.pick ? [{ type: 'partner', ...mind.team.pick }] : []),
  buy: purchases,
  lobby: contracts,
};

export function stateIntentions(
  mind: Mind,
  { stated }: IntentionsAsk,
  rng: Rng,
  buy = usualPurchase,
): Action | undefined {
  const { roles } = must(mind.seat, 'seat');
  const shared = !mind.people.includes(seatFor(mind.board, mind.id, ROLES[at(roles, 0)].decides[0]));
  const intentions = (Object.keys(FORESIGHT) as Post[])
    .filter((post) => roles.some((role) => ROLES[role].decides.includes(post)) && (shared || mind.isLeft(post)))
    .flatMap((post) => FORESIGHT[post](mind, rng, buy));
  const statement = { intentions, shared };
  return JSON.stringify(statement) === JSON.stringify(stated) ? undefined : { type: 'intend', ...statement };
}

function isPlanning({ board }: Mind): boolean {
  return allows(board, 'sheet');
}

function missions(mind: Mind): Intention[] {
  if (!isPlanning(mind) && !isAtTables(mind.board) && mind.board.map.pulse === 0) return [];
  return campaignOf(mind).map(({ mission: { posts, enemy = null, base }, units, cost }) => {
    const held = posts.filter((post) => units.some(({ region }) => region === post));
    const there = held.length > 0;
    return { type: 'mission', regions: there && !base ? held : posts, enemy, base: base !== undefined, there, cost };
  });
}

function operations(mind: Mind, rng: Rng): Intention[] {
  const { board, reference, id, nation } = mind;
  const budget = { ...(isPlanning(mind) ? (nation.sheet ?? nation).operations : nation.operations) };
  const everyone = missionsOf(mind, id).map(({ operation, storyline }) => {
    const { targets, condition } = operation;
    const aims = aimsAmong(targets, (kind) => targetOptions(kind, board, reference)).filter(
      (aim) => aim.nation !== id && (!condition || holds(mind, condition, { self: id, ...aim })),
    );
    return { operation, storyline, aims, barred: null };
  });
  const tried = [...nation.attempted];
  const intentions: Intention[] = [];
  const addBest = (funded: boolean, isOpen: (operation: Operation) => boolean): Operation | undefined => {
    const open = everyone.filter(({ operation }) => !tried.includes(operation.id) && isOpen(operation));
    const ask = { type: 'operations', nation: id, budget, operations: open, freeText: false } as const;
    const move = operationsBot.operations?.choose?.(mind, ask, rng);
    if (move?.type !== 'operate') return undefined;
    tried.push(move.operation);
    intentions.push({ type: 'operation', operation: move.operation, targets: move.targets, funded });
    return open.find(({ operation }) => operation.id === move.operation)?.operation;
  };
  const isAffordable = ({ area, cost }: Operation): boolean => cost <= budget[area];
  for (let run = addBest(true, isAffordable); run; run = addBest(true, isAffordable)) budget[run.area] -= run.cost;
  const wished = isPlanning(mind) ? prospects(mind).map(({ operation }) => operation.id) : [];
  for (let asked = 0; asked < MOST_REQUESTS; asked++) addBest(false, (operation) => wished.includes(operation.id));
  return intentions;
}

function usualPurchase(mind: Mind, ask: BuyAsk, rng: Rng): Action | undefined {
  return marketsBot.buy?.choose?.(mind, ask, rng);
}

function purchases(mind: Mind, rng: Rng, buy: Buyer): Intention[] {
  const { board, id } = mind;
  if (!hasYetToBuy(board, id)) return [];
  const { capital } = mind.team.goods;
  const stalls = stallsFor(mind, id);
  const ask = { type: 'buy', corporation: id, capital, stalls, takesDonations: board.crisis !== null } as const;
  const move = buy(mind, ask, rng);
  if (move?.type !== 'buy') return [];
  return [
    ...move.basket.map(({ market, shares }): Intention => ({ type: 'shares', market, shares: shares.length })),
    ...(move.donation > 0 ? [{ type: 'donation', amount: move.donation } as const] : []),
  ];
}

function contracts(mind: Mind): Intention[] {
  const { goods, offers } = mind.team;
  const isLobbying = goods.supportCards > 0 || offers.some(({ from, status }) => from === mind.id && status === 'open');
  if (!isPlanning(mind) || !isLobbying) return [];
  const areas = wanted(mind, 'contracts').flatMap(
    ({ measure, teams }) => (teams.includes(mind.id) && measure.areas) || [],
  );
  return [{ type: 'contracts', areas: [...new Set(areas)] }];
}
