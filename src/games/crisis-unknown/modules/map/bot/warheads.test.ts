import { describe, expect, test } from 'vitest';
import { SeatSight } from '../../../../../bots/sight.ts';
import { ofTwenty, tempered, wronged } from '../../../bots/conduct.testing.ts';
import { Mind } from '../../../bots/mind.ts';
import { whyArm } from '../../../bots/reasons.ts';
import { firstStrike } from '../../../bots/strikes.ts';
import { choice, fly, wanting } from '../../../bots/testing.ts';
import { mindOf } from '../../relations/testing.ts';

const move = (game, people = []) => choice(game, 'uk', 'warheads', people);
const late = () => wanting({}).until('planning', 5);

describe('a warhead', () => {
  test('is armed at times by a wronged hawk, and never without cause, by an idealist or beside a person', () => {
    const arms = (game, id, people = []) => ofTwenty(game, 'uk', id, () => move(game, people)?.region === 'japan');
    const game = wronged(late(), 'uk', 'japan', 'attacked', 'occupied');
    expect(arms(game, 'hawk')).toBeGreaterThan(0);
    expect(arms(game, 'hawk')).toBeLessThan(10);
    expect([arms(game, 'idealist'), arms(game, 'hawk', [game.seat('uk')]), arms(late(), 'hawk')]).toEqual([0, 0, 0]);
  });

  test('is paid for, fired and confirmed if the wrong goes on, and stood down if not', () => {
    const ready = () => tempered(late(), 'uk', 'hawk').do('uk', { type: 'arm', region: 'japan' }).until('planning', 6);
    expect(move(ready())).toEqual({ type: 'stand-down', region: 'japan' });
    const game = wronged(ready(), 'uk', 'japan', 'attacked', 'occupied');
    fly(game, { teams: ['uk'], types: ['warheads', 'sheet'] });
    fly(game.until('play'), { types: ['orders', 'launch'] });
    expect(game.told('strike')).toMatchObject([{ nation: 'uk', region: 'japan' }]);
    expect(whyArm(mindOf(game, 'uk'), 'japan')).toMatchObject({ id: 'memory' });
  });

  test('is armed in reply, is not fired first, and stands down when the threat goes', () => {
    const game = tempered(late(), 'uk', 'hawk', 1).do('japan', { type: 'arm', region: 'england' });
    expect(fly(game, { teams: ['uk'], types: ['warheads'] })).toMatchObject([{ type: 'arm', region: 'japan' }]);
    expect(whyArm(mindOf(game, 'uk'), 'japan')).toEqual({ id: 'deterrence' });
    fly(game.until('play', 6), { teams: ['uk'], types: ['warheads'] });
    expect(
      choice(game.set({ type: 'budget', team: 'uk', field: 'military' }, 9), 'uk', 'orders').orders.strikes,
    ).toEqual([]);
    expect(move(game.affect([{ type: 'disarm', who: 'japan' }]))).toEqual({ type: 'stand-down', region: 'japan' });
  });

  test('that nothing provoked is voted down', () => {
    const game = wanting({}).do('russia', { type: 'arm', region: 'england' }).until('play');
    fly(game, { types: ['council'] });
    expect(game.told('warhead').at(-1).status).toBe('disarmed');
  });

  test('is aimed without cause by a mind that sets no bar', () => {
    class Striker extends Mind {
      strikeBar() {
        return Number.NEGATIVE_INFINITY;
      }
    }
    const game = wanting({});
    const { id, actor } = game.open('uk', 'warheads');
    const sight = new SeatSight(game, { id }, actor, []);
    expect(firstStrike(new Mind(sight))).toBeUndefined();
    expect(game.content.regions.map((region) => region.id)).toContain(firstStrike(new Striker(sight)));
  });
});
