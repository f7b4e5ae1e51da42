import { expect, test } from 'vitest';
import { botOf } from '../../../bots/levels.ts';
import { best, count, range } from '../../../engine/lists.ts';
import { seededRng } from '../../../engine/rng.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { partnerships } from '../game.ts';
import { Belief } from './belief.ts';
import { negotiate } from './standard.ts';

/** The corporation needs Political backing, and has seen all of the negotiation but D. */
const LOOKS = [
  { type: 'dealt', side: 0, requirement: 'political', face: 'political-look' },
  { type: 'dealt', side: 1 },
  { type: 'drew', side: 0, face: 'expert-look' },
  { type: 'looked', side: 0, card: 'political-look', positions: [0, 1], faces: ['media-look', 'business-look'] },
  { type: 'drew', side: 1 },
];

const theoriesAfter = (...events) => new Belief(0, 'political', [...LOOKS, ...events]).theories();
const likeliest = (theories) => best(theories, ({ probability }) => probability).requirement;
const chanceOf = (requirement, theories) => theories.find((theory) => theory.requirement === requirement).probability;
const places = (card) => ({ type: 'exchanged', side: 1, card, position: 3, discard: 1, placed: card });

test('before the partner has moved, each of the other three requirements is as likely', () => {
  const theories = theoriesAfter();
  expect(theories.map(({ requirement }) => requirement)).toEqual(['media', 'business', 'expert']);
  for (const { probability } of theories) expect(probability).toBeCloseTo(1 / 3);
});

test.each(['media', 'business', 'expert'])('a partner who places a %s card is taken to need it', (backing) => {
  expect(likeliest(theoriesAfter(places(`${backing}-exchange`)))).toBe(backing);
});

test('one who looks at a card is taken to need it if they keep it, and not if they remove it', () => {
  const looked = { type: 'looked', side: 1, card: 'political-inspect', positions: [0] };
  expect(likeliest(theoriesAfter(looked, { type: 'kept', side: 1, position: 0 }))).toBe('media');
  expect(chanceOf('media', theoriesAfter(looked, { type: 'replaced', side: 1, position: 0 }))).toBeLessThan(0.1);
});

test.each([
  ['media', 'keep'],
  ['expert', 'replace'],
])('when the partner has placed %s, the bot chooses to %s a Media card', (backing, choice) => {
  const events = [
    ...LOOKS,
    places(`${backing}-exchange`),
    { type: 'drew', side: 0, face: 'business-inspect' },
    { type: 'looked', side: 0, card: 'business-inspect', positions: [0], faces: ['media-look'] },
  ];
  const ask = { type: 'replace', position: 0, face: 'media-look' };
  const seat = { side: 0, requirement: 'political' };
  expect(negotiate({ ask, seat, deck: 7, events }, seededRng(1)).type).toBe(choice);
});

test('two standard bots win at least 60% of games, and by the end mostly know what each other needs', () => {
  const bot = botOf(partnerships, 'standard');
  const played = range(400).map((seed) => new BotGame(makeRuleset(partnerships), [bot, bot], seed).playOut().playout);
  const guessedRight = (playout) => {
    const [own, partner] = playout.state.requirements;
    return likeliest(new Belief(0, own, playout.events(0)).theories()) === partner;
  };
  expect(count(played, (playout) => playout.outcome().shares[0] === 1) / played.length).toBeGreaterThanOrEqual(0.6);
  expect(count(played, guessedRight) / played.length).toBeGreaterThan(2 / 3);
});
