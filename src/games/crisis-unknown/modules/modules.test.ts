import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { botOf } from '../../../bots/levels.ts';
import { range } from '../../../engine/lists.ts';
import { Playout } from '../../../engine/playout.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { crisisUnknown, crisisUnknownWith } from '../game.ts';
import { PHASES } from '../phases.ts';
import { PUBLIC_MODULES } from '../public/modules.ts';
import { rulesOf } from '../rules.ts';
import { effectsSchema } from '../scenario/vocabulary-schema.ts';
import { MODULES } from './index.ts';

const SMALL = { players: 28, settings: { rounds: 5 } };

/** A whole game between autopilots, with a random player in every fourth seat. */
function played(game) {
  const ruleset = makeRuleset(game, SMALL);
  const run = new BotGame(
    ruleset,
    range(SMALL.players).map((seat) => botOf(game, seat % 4 === 1 ? 'random' : 'standard')),
    3,
  );
  for (let input = run.choose(); input; input = run.choose()) run.playout.apply(input);
  return run.playout;
}

const eventsOf = (module) => Object.keys(module.public.narration);
const named = MODULES.map((module) => [eventsOf(module).join(', '), module]);

describe('a game can leave out the module', () => {
  test.each(named)('that tells of %s', (_events, module) => {
    const playout = played(crisisUnknownWith(MODULES.filter((other) => other !== module)));
    const told = new Set(playout.log.map(({ event }) => event.type));

    expect(playout.outcome().rounds).toBe(5);
    expect(eventsOf(module).filter((type) => told.has(type))).toEqual([]);
    expect(told).toContain('chapter');
  });
});

test('a game can add a module, with an errand, a step and its own words', () => {
  const gazette = {
    public: {
      asks: {},
      errands: { print: (_ask, { text }) => (text === 'Libel' ? 'The editor will not have it.' : undefined) },
      narration: { edition: ({ round }) => `edition ${round} is out.` },
    },
    actions: [z.strictObject({ type: z.literal('print'), text: z.string() })],
    procedures: {},
    errands: { print: (turn, _team, { text }) => turn.emit({ type: 'headline', text }) },
    steps: { agenda: (turn) => turn.emit({ type: 'edition' }) },
  };
  const game = crisisUnknownWith([...MODULES, gazette]);
  const playout = new Playout(makeRuleset(game, SMALL), 1);
  playout.apply({ type: 'expire', clock: 'briefing:1' });
  const desk = playout.decisions().find(({ id }) => id.startsWith('desk/'));
  const print = (text) => playout.act(desk.actors[0], game.schemas.action.parse({ type: 'print', text }), desk.id);

  expect(() => print('Libel')).toThrow('The editor will not have it.');
  print('Peace in our time');
  const sentences = playout.events(undefined).map((event) => game.narrate(event, playout.ruleset));
  expect(sentences.slice(-2)).toEqual(['Edition 1 is out.', 'Peace in our time']);
});

describe('the whole game', () => {
  const rules = rulesOf(MODULES);
  const ofAll = (table) => rules.modules.flatMap((module) => Object.keys(table(module) ?? {})).sort();
  const typesIn = (schema) =>
    z.toJSONSchema(schema).oneOf.flatMap(({ properties: { type } }) => type.enum ?? type.const);

  test('gives each effect to one module', () => {
    expect(ofAll((module) => module.effects)).toEqual(typesIn(effectsSchema.element).sort());
  });

  test('checks every action that its schema takes, and carries it out', () => {
    const answers = rules.modules.flatMap((module) =>
      Object.values(module.public.asks).flatMap(({ answers }) => answers),
    );
    const [errands, rulings] = [ofAll((module) => module.errands), ofAll((module) => module.rulings)];

    expect(ofAll((module) => module.public.errands)).toEqual(errands);
    expect(ofAll((module) => module.public.rulings)).toEqual(rulings);
    expect(new Set([...answers, ...errands, ...rulings])).toEqual(new Set(typesIn(crisisUnknown.schemas.action)));
  });

  test('opens each kind of decision in some phase, and tells the screens of each event', () => {
    expect(new Set(Object.values(PHASES).flatMap(({ open }) => open))).toEqual(
      new Set(ofAll((module) => module.procedures)),
    );
    expect(new Set(PUBLIC_MODULES)).toEqual(new Set(MODULES.map((module) => module.public)));
  });
});
