import { expect, test } from 'vitest';
import { makeRuleset } from '../src/engine/ruleset.ts';
import { BotGame } from '../src/sim/play.ts';
import { fixtures } from './support/fixtures.ts';

// A change of rules or bots shows as a diff of these files. Rewrite them with `npx vitest run transcripts -u`.
test.each(fixtures)('$id plays its transcript', async ({ game, fixture }) => {
  const ruleset = makeRuleset(game, fixture.tables[0]);
  const bots = ruleset.places.map(() => game.bots.standard);
  const { playout } = new BotGame(ruleset, bots, 1).playOut();
  const name = (seat) => {
    const { team, role } = ruleset.places[seat];
    return [team?.name, role].filter(Boolean).join(' ') || `Player ${seat + 1}`;
  };
  const lines = playout.log.flatMap(({ event, secret }) => {
    const sentence = game.narrate(event, { name, reference: ruleset.reference });
    return sentence ? [secret ? `${sentence} [secret: ${secret.to.join(' ')}]` : sentence] : [];
  });
  await expect(`${[...lines, '', JSON.stringify(playout.outcome())].join('\n')}\n`).toMatchFileSnapshot(
    `transcripts/${game.id}.txt`,
  );
});
