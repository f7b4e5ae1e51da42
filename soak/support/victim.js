// Plays at several tables at once until it is killed. It says what it is about to send, and what has been acknowledged.
import { writeSync } from 'node:fs';
import { partnerships } from '../../dist/games/partnerships/game.js';
import { MatchRegistry } from '../../dist/match/registry.js';
import { nodePlatform } from '../../dist/server/platform.js';
import { openSqlite } from '../../dist/store/sqlite.js';
import { newName, nextMove, openTable, send } from './tables.js';

const { data, life, slots } = JSON.parse(process.argv[2]);
const say = (news) => writeSync(1, `${JSON.stringify(news)}\n`);
let commands = 0;

async function play(registry, slot, { match, unanswered }) {
  for (;;) {
    if (!match) {
      match = await openTable(registry, partnerships);
      say({ slot, match });
    }
    const table = await registry.get(match.id);
    const id = `${life}-${commands++}`;
    // A move that came twice would be refused as stale anyway, but a change of name would not.
    const sent = unanswered ?? (commands % 3 === 0 ? newName(match, id) : nextMove(table, match.tokens, id));
    unanswered = undefined;
    if (sent) {
      say({ slot, sent });
      await send(table, sent);
      say({ slot, acknowledged: sent.request.id });
    } else match = undefined;
  }
}

openSqlite(data).then((store) => {
  const registry = new MatchRegistry([partnerships], nodePlatform(store));
  return Promise.all(slots.map((state, slot) => play(registry, slot, state)));
});
