import { expect, test } from 'vitest';
import { makeEdition } from '../src/engine/edition.ts';
import { BotGame } from '../src/sim/play.ts';
import { fixtures } from './support/fixtures.ts';

// A change of rules or bots shows as a diff of these files. Rewrite them with `npx vitest run transcripts -u`.
test.each(fixtures)('$id plays its transcript', async ({ game, fixture }) => {
  const edition = makeEdition(game, fixture.tables[0]);
  const bots = edition.places.map(() => game.bots.standard);
  const { playout } = new BotGame(edition, bots, 1).playOut();
  const name = (seat) => {
    const { team, role } = edition.places[seat];
    return [team?.name, role].filter(Boolean).join(' ') || `Player ${seat + 1}`;
  };
  const lines = playout.log.flatMap(({ event, secret }) => {
    const sentence = game.narrate(event, { name, reference: edition.reference });
    return sentence ? [secret ? `${sentence} [secret: ${secret.to.join(' ')}]` : sentence] : [];
  });
  await expect(`${[...lines, '', JSON.stringify(playout.outcome())].join('\n')}\n`).toMatchFileSnapshot(
    `transcripts/${game.id}.txt`,
  );
});
