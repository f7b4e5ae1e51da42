import { expect, test } from 'vitest';
import { copy } from '../engine/json.ts';
import { crisisUnknown } from '../games/crisis-unknown/game.ts';
import { partnerships } from '../games/partnerships/game.ts';
import { runLab } from './lab.ts';

const GROUP = { people: 4, minutes: 60 };
const inRound = (amount) => ({
  type: 'all-or-nothing',
  condition: { type: 'at-least', measure: { type: 'round' }, amount },
});
const linesUnder = ({ findings }, title) => findings.find((finding) => finding.title === title).lines;

function worldWith(crisis) {
  const world = copy(crisisUnknown.template());
  Object.assign(world.crises[0], crisis);
  return world;
}

test('the lab names what is never and always met and who is behind, and offers a threat that it has played', () => {
  const world = worldWith({ threat: 0, doubt: 0 });
  world.hand = { long: 0, short: 0 };
  const tooMany = { type: 'at-least', measure: { type: 'warheads', of: ['$self'] }, amount: 99 };
  Object.assign(world.objectives[0], { title: 'Hopeless', goal: { type: 'all-or-nothing', condition: tooMany } });
  Object.assign(world.objectives[1], { title: 'A formality', goal: inRound(1) });
  const reports = [...runLab(crisisUnknown, world, { ...GROUP, games: 10 }, () => 0)];
  const last = reports.at(-1);

  const shares = reports.map(({ share }) => share);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], last.share, last.finished, last.games]).toEqual([0, 1, true, 10]);
  expect(linesUnder(last, 'The crisis')).toEqual([
    '“The great storm”, with a threat of 0, is beaten in 10 of 10 games (100%).',
  ]);
  expect(linesUnder(last, 'Objectives that are never met')).toContain(
    '“Hopeless” of Westmark was never met in full, in 10 tries.',
  );
  expect(linesUnder(last, 'Objectives that are always met')).toContain(
    '“A formality” of Eastmark was met in all 10 tries.',
  );
  expect(linesUnder(last, 'The teams')[0]).toBe(
    'Westmark is behind. It meets 0% of its objectives, and the nations average 50%.',
  );

  const threat = last.offer.changes['crises.the-great-storm.threat'];
  expect(last.offer.words).toBe(`a threat of ${threat}`);
  expect(Math.abs(last.offer.reached - 5)).toBeLessThanOrEqual(2);
  expect(threat).toBeGreaterThan(0);
});

test('where a neglected front loses every game, it offers no threat and says why', () => {
  const world = worldWith({ leastPercent: 100 });
  world.crises[0].fronts.find(({ id }) => id === 'map').need = 999;
  const last = [...runLab(crisisUnknown, world, { ...GROUP, games: 3 }, () => 0)].at(-1);
  expect(last.offer).toBeUndefined();
  expect(last.remarks).toEqual([expect.stringContaining('No threat would bring it to half')]);
  expect(linesUnder(last, 'The crisis')).toContain(
    'The World map front falls short of the least that it must reach in 3 of 3 games (100%).',
  );
});

test('a run that is out of time reports the games that it has, for any game', () => {
  let used = 0;
  const run = runLab(partnerships, partnerships.content, { people: 2, games: 50 }, () => used);
  while (run.next().value.games < 4);
  used = 1;
  const last = [...run].at(-1);
  expect(last).toMatchObject({ games: 4, finished: true, remarks: [expect.stringContaining('ran out of time')] });
  expect(linesUnder(last, 'Balance')).toEqual(['Too few games to judge the balance: play 100 or more.']);
});
