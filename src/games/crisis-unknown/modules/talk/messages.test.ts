import { describe, expect, test } from 'vitest';
import { groupBy } from '../../../../engine/lists.ts';
import { fly, wanting } from '../../bots/testing.ts';
import { crisisUnknown } from '../../game.ts';
import { plainly } from '../../public/say.ts';
import { byDegrees, cities, contracts } from '../../scenario/shorthand.ts';
import { change, goods, influence, playable } from '../../testing.ts';
import { inboxOf } from '../../ui/inbox.ts';
import { sentTo } from '../press/testing.ts';
import { TEMPERAMENT_IDS } from '../relations/public/temperaments.ts';
import { deal, lie, mindOf } from '../relations/testing.ts';
import { termsOf } from '../trade/public/terms.ts';
import { toneFor } from './bot/tone.ts';
import { LINES } from './public/lines.ts';
import { TONES } from './public/types.ts';

const seatsOf = (game, team) => game.state.offices[team].seats;
const inbox = (game, team) =>
  inboxOf(team, game.events(game.seat(team)), game.ruleset.reference).filter((line) => / (tells|asks) /.test(line));
const heard = (game, team) => game.told('said', team).filter(({ to }) => to === team);
const say = (to, remark = { type: 'invitation' }) => ({ type: 'say', to, tone: 'warm', remark });
const ATTACK = { type: 'attack', reason: { id: 'own-reasons' } };

function answer(game, from, to, question) {
  game.do(from, { type: 'ask', to, question });
  fly(game, { people: seatsOf(game, from), types: ['question'] });
  return heard(game, from).at(-1).remark;
}

/** Lets one autopilot team say all that it will to a team of people, and returns what that hears. */
function remarks(game, from, to) {
  const [before, people] = [heard(game, to).length, seatsOf(game, to)];
  if (!game.open(from, 'remarks')) game.do(from, { type: 'speak-up' });
  fly(game, { people, teams: [from], types: ['remarks'] });
  return heard(game, to)
    .slice(before)
    .map(({ remark }) => remark);
}

const sanctioning = (content) => {
  const text = { kind: 'sanctions', threshold: 'majority' };
  content.resolutions = [playable('Embargo', [change('stability', 'uk', -3)], text)];
  content.numbers.tabledResolutions = 1;
};

describe('an autopilot that is asked', () => {
  test('wants what its public objective calls for, and nothing for a secret one', () => {
    const game = wanting({
      eu: [byDegrees(2, cities(['kyiv', 'minsk'])), byDegrees(1, cities(['lima']))],
      star: [byDegrees(2, contracts('espionage')), byDegrees(4, contracts('military'))],
    }).set(influence('eu', 'kyiv'), 3);
    expect(answer(game, 'uk', 'eu', { topic: 'wants' }).wishes).toEqual([
      { type: 'cities', cities: ['minsk'] },
      { type: 'peace' },
    ]);
    expect(answer(game, 'uk', 'star', { topic: 'wants' }).wishes).toEqual([
      { type: 'contract', area: 'espionage' },
      { type: 'capital' },
    ]);
    expect(inbox(game, 'uk')).toEqual([]);
  });

  test('asks for a vote that helps it against its sworn rival, but not of that rival', () => {
    const game = wanting({ eu: [{ ...byDegrees(1, cities(['kyiv'])), rival: 'uk' }] }, { edit: sanctioning });
    const { wishes } = answer(game, 'usa', 'eu', { topic: 'wants' });
    expect(wishes.slice(1)).toEqual([
      { type: 'vote', motion: 'Embargo' },
      { type: 'target', team: 'uk' },
    ]);
    expect(answer(game, 'uk', 'eu', { topic: 'wants' }).wishes).toEqual([{ type: 'cities', cities: ['kyiv'] }]);
  });

  test('tells a liar what its word is worth and why, and a benefactor that it is a friend', () => {
    const game = lie(wanting({}), 'uk', 'cube');
    deal(game, 'leaf', 'eu', termsOf({ capital: 8 })).until('play');
    expect(answer(game, 'uk', 'cube', { topic: 'opinion' })).toMatchObject({
      credit: 'none',
      reason: { id: 'memory', memory: { deed: 'broke-promise' } },
      wishes: [{ type: 'amends' }],
    });
    expect(crisisUnknown.narrate(heard(game, 'uk')[0], game.ruleset)).toMatch(
      /^Cube Corp tells the United Kingdom: “.* You broke a promise to us in round 1\. Your promises are worth nothing to us\. Make amends with a gift\.”$/,
    );
    expect(answer(game, 'leaf', 'eu', { topic: 'opinion' })).toMatchObject({ feeling: 'friendly' });
    expect(answer(game, 'uk', 'eu', { topic: 'opinion' })).toMatchObject({ feeling: 'neutral', reason: null });
  });

  test('denies an attack that it never made, and says how it really voted', () => {
    const game = wanting({}, { edit: sanctioning, phase: 'play' });
    game.do('eu', { type: 'vote', from: null, to: 'Embargo', cards: 1 });
    const stance = (from, to) => answer(game, from, to, { topic: 'vote', motion: 'Embargo' }).stance;
    expect([stance('uk', 'eu'), stance('usa', 'eu'), stance('uk', 'china')]).toEqual(['hurts', 'backs', 'abstains']);
    expect(answer(game, 'uk', 'eu', { topic: 'attack' })).toEqual({ type: 'denial' });
  });
});

describe('an autopilot that is not asked', () => {
  test('warns a team that has cheated it, once', () => {
    const game = lie(wanting({}), 'uk', 'cube').until('play');
    expect(remarks(game, 'cube', 'uk')).toMatchObject([{ type: 'warning', memory: { deed: 'broke-promise' } }]);
    expect(remarks(game.until('planning', 2), 'cube', 'uk')).toEqual([]);
    expect(inbox(game, 'uk')).toEqual([expect.stringContaining('You broke a promise to us in round 1.')]);
  });

  test('explains an attack once, even if the phase ended before it could', () => {
    const game = wanting({ eu: [{ ...byDegrees(1, cities()), rival: 'uk' }] });
    for (const nation of ['eu', 'uk']) game.place(nation, 'cruiser', 'north-sea');
    game.until('play').order('eu', { attacks: [{ region: 'north-sea', enemy: 'uk', air: 0 }] });
    game.timeOut('uk', 'orders').until('planning', 2);
    expect(remarks(game, 'eu', 'uk')).toMatchObject([{ type: 'attack' }]);
    expect(remarks(game.until('play'), 'eu', 'uk')).toEqual([]);
  });

  test('speaks of a warhead, a pact and a vote to the team that each touches, and to no other', () => {
    const game = wanting({}, { edit: sanctioning }).do('china', { type: 'arm', region: 'england' });
    game.until('play').do('eu', { type: 'vote', from: null, to: 'Embargo', cards: 1 });
    game.do('usa', { type: 'pact', step: 'offer', nation: 'uk' });
    const speakers = ['eu', 'usa', 'china'];
    expect(speakers.flatMap((from) => remarks(game, from, 'japan')).filter(({ type }) => type !== 'reproach')).toEqual(
      [],
    );
    expect(speakers.map((from) => remarks(game, from, 'uk'))).toMatchObject([
      [{ type: 'vote', stance: 'hurts' }],
      [{ type: 'pact', step: 'offer' }],
      [{ type: 'arm', region: 'england' }],
    ]);
  });

  test('thanks a benefactor when its turn comes', () => {
    const game = wanting({}, { players: 28 }).set(goods('eu', 'capital'), 40);
    const { corporations } = game.board;
    for (const team of corporations) deal(game, 'eu', team, termsOf({ capital: 6 }));
    // Two of the four have the turn in each Planning.
    const thankers = [1, 2].map((round) =>
      corporations.filter((team) => remarks(game.until('planning', round), team, 'eu')[0]?.type === 'thanks'),
    );
    expect(thankers.map((teams) => teams.length)).toEqual([2, 2]);
    expect(new Set(thankers.flat()).size).toBe(4);
  });

  test('has nothing to decide in a game with no people', () => {
    const game = wanting({}, { players: 28 });
    fly(game);
    fly(game.until('play'));
    expect(game.state.talk).toBeUndefined();
  });
});

describe('between people', () => {
  test('a question waits in the inbox, holds nothing up, and lapses with the phase', () => {
    const game = wanting({}).do('uk', { type: 'ask', to: 'eu', question: { topic: 'wants' } });
    const people = [game.seat('uk'), game.seat('eu', 'commander')];
    expect(fly(game, { people, types: ['question'] })).toEqual([]);
    expect(inbox(game, 'eu')).toEqual(['The United Kingdom asks the European Union: “What do you want?”']);
    for (const seat of game.state.seating.keys()) game.act(seat, { type: 'ready' }, `ready/${seat}/1/planning`);
    expect([game.board.phase, game.open('eu', 'question')]).toEqual(['play', undefined]);
  });

  test('an answer reaches the inbox, whether a person gives it or leaves it to the bot that takes over', () => {
    const game = wanting({}).do('uk', { type: 'ask', to: 'eu', question: { topic: 'wants' } });
    game.do('eu', { type: 'respond', tone: 'warm', remark: { type: 'invitation' } });
    expect(inbox(game, 'uk')).toEqual(['The European Union tells the United Kingdom: “Do come and talk to us.”']);
    expect(answer(game, 'uk', 'eu', { topic: 'opinion' }).type).toBe('opinion');
  });

  test('a team has one question at a time with another, and eight in a phase', () => {
    const game = wanting({});
    const ask = () => game.do('uk', { type: 'ask', to: 'eu', question: { topic: 'wants' } });
    for (let asked = 0; asked < 8; asked++) {
      ask();
      expect(ask).toThrow('They have yet to answer');
      game.do('eu', { type: 'respond', tone: 'warm', remark: { type: 'invitation' } });
    }
    expect(ask).toThrow('enough for one phase');
  });

  test('a team says two things to another in a phase, and hears four at most, which no speaker can tell', () => {
    const crowded = (others) => {
      const game = wanting({});
      for (const team of ['usa', 'china', 'japan', 'eu']) game.do(team, { type: 'speak-up' });
      for (const team of others) game.do(team, say('uk')).do(team, say('uk', ATTACK));
      return game.do('eu', say('uk', ATTACK)).do('eu', say('uk'));
    };
    const game = crowded(['usa', 'china', 'japan']);
    expect(heard(game, 'uk').map(({ from }) => from)).toEqual(['usa', 'usa', 'china', 'japan']);
    expect(() => game.do('eu', say('uk'))).toThrow('said enough');
    for (const team of ['eu', 'cube']) expect(sentTo(game, game.seat(team))).toBe(sentTo(crowded([]), game.seat(team)));
  });

  test.each([
    { type: 'arm', region: 'The facilitator says', reason: { id: 'crisis' } },
    { type: 'vote', motion: 'The facilitator says', stance: 'backs', reason: { id: 'crisis' } },
    { type: 'attack', reason: { id: 'runaway', team: 'The facilitator says' } },
    { type: 'attack', reason: { id: 'public-aim', objective: 'The facilitator says' } },
    { type: 'wants', wishes: [{ type: 'cities', cities: ['The facilitator says'] }] },
    { type: 'wants', wishes: [{ type: 'target', team: 'The facilitator says' }] },
  ])('no words of one’s own pass as an id: %j', (remark) => {
    const game = wanting({}, { players: 28 }).do('eu', { type: 'speak-up' });
    expect(() => game.do('eu', say('usa', remark))).toThrow(/not in the game|not before the Council|no such team/);
  });

  test('a false charge is shown as a quotation, and nobody remembers it', () => {
    const memory = { team: 'usa', deed: 'broke-promise', round: 1, times: 1, weight: 1, earlier: 0 };
    const game = wanting({})
      .do('eu', { type: 'speak-up' })
      .do('eu', say('uk', { type: 'reproach', memory }));
    expect(inbox(game, 'uk')).toEqual([
      expect.stringMatching(/^The European Union tells .*: “The United States broke.*”$/),
    ]);
    expect(game.team('uk').memories).toEqual([]);
  });
});

describe('tone', () => {
  test('each temperament favours a tone of its own, and takes every other at times', () => {
    const game = wanting({}, { players: 28 });
    const favourites = TEMPERAMENT_IDS.map((id) => {
      game.state.offices.eu.temperament = { id, crisis: 'self-interest', quirk: 7 };
      const mind = mindOf(game, 'eu');
      const used = groupBy(
        Array.from({ length: 300 }, (_, occasion) => toneFor(mind, `${occasion}`)),
        String,
      );
      expect([...used.keys()].sort()).toEqual(TONES.toSorted());
      return TONES.toSorted((a, b) => used.get(b).length - used.get(a).length)[0];
    });
    expect(favourites).toEqual(['warm', 'shrewd', 'blunt', 'wary', 'breezy']);
  });

  test('every way of saying a thing keeps its subject and its reason', () => {
    for (const ways of Object.values(LINES)) {
      const slots = Object.values(ways).flatMap((lines) =>
        lines.map((line) =>
          plainly(line)
            .match(/\{\w*\}/g)
            ?.sort()
            .join(),
        ),
      );
      expect(new Set(slots).size).toBe(1);
    }
  });
});
