import { expect } from 'vitest';
import { copy } from '../../src/engine/json.ts';
import { range } from '../../src/engine/lists.ts';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { noOrders } from '../../src/games/crisis-unknown/modules/map/public/orders.ts';
import { blankSheet } from '../../src/games/crisis-unknown/modules/planning/public/sheet.ts';
import { button, openHall, SHORTEST, saved } from './browser.ts';
import { Script } from './http.ts';
import { prompt } from './locators.ts';

/** The smallest cast: four nations of four seats, and then four corporations of three. */
export const [USA, CHINA, EU, JAPAN, CUBE, CRESCENT, STAR, HELIX] = [0, 4, 8, 12, 16, 19, 22, 25];
export const [REPRESENTATIVE, INTELLIGENCE, COMMANDER, NATION_OFFICER] = range(4);
export const [MARKETS, LOBBYIST, CORPORATION_OFFICER] = range(3);
export const RIVALS = [CRESCENT, STAR, HELIX];
const BOTS = [
  ...[USA, CHINA, JAPAN].map((nation) => nation + NATION_OFFICER),
  ...RIVALS.map((corporation) => corporation + CORPORATION_OFFICER),
];
const PEOPLE = range(28).filter((seat) => !BOTS.includes(seat));

/** The scenario, with the house values that the sums below rest on held still. */
function pinnedGame() {
  const content = copy(crisisUnknown.content);
  const byId = (items, id) => items.find((item) => item.id === id);
  const unit = (kind, region, power) => ({ kind, region, power });
  Object.assign(content.numbers, {
    moveCost: 1,
    powerCost: 1,
    baseCost: 3,
    strikeCost: 5,
    rebuildCost: 4,
    airBonus: 2,
  });
  Object.assign(byId(content.nations, 'eu').start, {
    baseSupport: 18,
    stability: 0,
    air: 2,
    warheads: 2,
    units: [
      unit('army', 'eastern-europe', 1),
      unit('army', 'western-europe', 0),
      unit('army', 'southern-europe', 0),
      unit('cruiser', 'north-sea', 0),
    ],
  });
  Object.assign(byId(content.markets, 'africa'), { baseCost: 2, start: { shares: 16 } });
  byId(content.cities, 'minsk').start.garrison = 3;
  Object.assign(byId(content.operations, 'read-sheet'), { percent: 100, cost: 1, area: 'espionage' });
  byId(content.resolutions, 'sanction-nation').effects = [{ type: 'stability', who: '$nation', amount: -2 }];
  for (const resolution of content.resolutions) resolution.threshold = 'majority';
  content.bonuses = [[{ type: 'capital', who: '$corporation', amount: 2 }]];
  return { ...crisisUnknown, content };
}

/** A match in which only Partnerships Officers of other teams are bots. Whoever has no phone is played from here. */
export async function openMatch(options, time?) {
  const hall = await openHall({ games: [pinnedGame()], rateLimit: false, time });
  const script = await Script.open(hall.server, { game: 'crisis-unknown', players: 28, seats: PEOPLE, options });
  const tokenOf = (seat) => script.tokens[seat] ?? script.hostToken;
  const view = async (seat) => (await script.read(tokenOf(seat))).view;
  let commands = 0;
  const act = async (seat, ask, action = { type: ask }) => {
    const { decisions } = await script.read(tokenOf(seat));
    const decision = decisions.find((open) => open.ask.type === ask)?.id;
    const { json } = await script.post('commands', tokenOf(seat), { id: `move-${commands++}`, decision, action });
    expect(json.error).toBeUndefined();
  };
  return {
    view,
    act,
    board: async () => (await view(USA)).public,
    phone: (seat) => hall.deviceAt(script, { token: script.tokens[seat] }),
    smallPhone: (seat) => hall.deviceAt(script, { token: script.tokens[seat] }, SHORTEST, { touch: true }),
    async phoneInCrisis(seat) {
      const page = await this.phone(seat);
      await button(page, 'Face it').click();
      return page;
    },
    async allReady() {
      const board = (await view(USA)).public;
      for (const seat of PEOPLE) if (!board.ready[seat]) await act(seat, 'ready');
    },
    fillSheet(nation, sheet) {
      const blank = blankSheet({ military: null, diplomacy: null, government: null, espionage: null });
      return act(nation, 'sheet', { type: 'fill', sheet: { ...blank, ...sheet } });
    },
    /** Makes the first legal move at this officer's Partnerships table, if it is their turn. */
    async playCard(seat) {
      const { decisions } = await script.read(tokenOf(seat));
      const turn = decisions.find(({ ask }) => ask.type === 'table');
      if (turn) await act(seat, 'table', turn.candidates[0]);
    },
    async othersStandFast() {
      for (const nation of [USA, CHINA, JAPAN])
        await act(nation + COMMANDER, 'orders', { type: 'orders', orders: noOrders() });
    },
  };
}

export const paper = (page, name) => page.getByRole('article', { name });
export const prompted = (page, words) => prompt(page).filter({ hasText: words }).waitFor();
export const unitOf = (board, id) => board.map.units.find((unit) => unit.id === `eu:${id}`);

export async function tap(page, scope, name) {
  await button(scope, name).click();
  await saved(page);
}

export async function press(page, name) {
  await button(page, name).press('Enter');
}
