import { expect, test } from 'vitest';
import { inLesson, lessonRuleset } from '../../engine/lesson.ts';
import { BotGame } from '../../sim/play.ts';
import { crisisUnknown } from './game.ts';
import { lessons } from './lessons.ts';
import { referenceOf, scenario } from './scenario/index.ts';

const stringsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn));

test('a practice holds none of the scenario’s objectives, advice or crises', () => {
  const open = new Set(stringsIn(referenceOf(scenario)));
  const secrets = stringsIn([
    scenario.objectives,
    scenario.pool,
    scenario.briefs,
    scenario.crises.map(({ fronts, ...crisis }) => crisis),
  ]).filter((text) => text.includes(' ') && !open.has(text));
  expect(secrets.length).toBeGreaterThan(300);
  for (const { id } of lessons) {
    const shown = new Set(stringsIn(lessonRuleset(crisisUnknown, id, {}).content));
    expect(secrets.filter((text) => shown.has(text))).toEqual([]);
  }
});

test('a practice that is played on meets its drill and reaches the epilogue', () => {
  const [lesson] = lessons;
  const ruleset = { ...lessonRuleset(crisisUnknown, lesson.id, {}), game: inLesson(crisisUnknown, lesson) };
  const { playout } = new BotGame(ruleset, Array(lesson.players).fill(crisisUnknown.bots.standard), 1).playOut();
  expect(playout.outcome().ending).toMatch(/^drill-/);
});
