import { expect, test } from 'vitest';
import { makeRuleset } from '../../../../engine/ruleset.ts';
import { Challenger } from '../../../../sim/challenge.ts';
import { BotGame } from '../../../../sim/play.ts';
import { crisisUnknown } from '../../game.ts';

const ruleset = makeRuleset(crisisUnknown, { plan: { people: 3, minutes: 60 } });
const LAST_ROUND = 3;

/** A short game in which a level plays the first teams that suit it, and everyone else is `others`. */
function played(level, others = 'standard') {
  const { sides, bot } = new Challenger(ruleset, level).turnIn(0);
  const bots = ruleset.places.map((_, seat) => (sides.flat().includes(seat) ? bot : crisisUnknown.bots[others]));
  const { playout } = new BotGame(ruleset, bots, 1).playOut();
  const teams = sides.map(([seat]) => ruleset.places[seat].team.id);
  const events = (type) => playout.events('facilitator').filter((event) => event.type === type);
  return { teams, team: teams[0], events, state: playout.state };
}

const contractsBy = ({ events, team }) =>
  events('promise').filter(({ promise }) => promise.by === team && promise.pledge.type === 'contract');

test('the liar sells contracts and delivers none', () => {
  const promises = contractsBy(played('liar'));
  expect(promises.length).toBeGreaterThan(0);
  expect(promises.filter(({ promise }) => promise.kept)).toEqual([]);
});

test('the spiteful team keeps its word until the last round, and profiteers then', () => {
  const game = played('spite');
  const promises = contractsBy(game);
  expect(promises.map(({ promise }) => promise.kept)).toEqual(promises.map(({ round }) => round < LAST_ROUND));
  expect(game.state.offices[game.team].profiteered).toBe(true);
});

test('the hoarder plays no card before the last round', () => {
  const { events, team } = played('hoarder', 'idle');
  const rounds = events('card').flatMap((event) => (event.team === team ? event.round : []));
  expect(new Set(rounds)).toEqual(new Set([LAST_ROUND]));
});

test.each(['broker', 'bargain-hunter'])('the %s makes more offers than any other team', (level) => {
  const { events, team, state } = played(level);
  const made = (by) => events('offer').filter(({ offer }) => offer.from === by && offer.status === 'open').length;
  const others = Object.keys(state.board.teams).filter((other) => other !== team);
  expect(made(team)).toBeGreaterThan(Math.max(...others.map(made)));
});

test('the free rider profiteers, and puts no relief on a sheet', () => {
  const { events, team, state } = played('free-rider', 'idle');
  expect(state.offices[team].profiteered).toBe(true);
  expect(events('sheet').flatMap(({ nation, sheet }) => (nation === team ? sheet.relief : []))).toEqual([0, 0, 0]);
});

test.each([
  ['early-striker', 2],
  ['late-striker', LAST_ROUND],
])('the %s, if nobody stops it, fires once, in round %i', (level, round) => {
  const { events, team } = played(level, 'idle');
  expect(events('strike')).toMatchObject([{ nation: team, round }]);
});

test('a gang of three spies on the fourth nation in every round', () => {
  const { events, teams, state } = played('spies', 'idle');
  const victim = state.board.nations.find((nation) => !teams.includes(nation));
  const sheets = events('sheet').filter(({ nation }) => teams.includes(nation));
  expect(sheets.map(({ sheet }) => [sheet.target, sheet.espionage > 0])).toEqual(Array(9).fill([victim, true]));
});
