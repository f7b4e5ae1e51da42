// The least that any server must do for a hall: commit each move, and send each screen its bytes. It has no rules or views.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { WebSocketServer } from 'ws';

const [folder] = process.argv.slice(2);
const { entryBytes, updates } = JSON.parse(readFileSync(join(folder, 'trace.json'), 'utf8'));
const entry = 'x'.repeat(entryBytes);
const halls = updates.map(() => []);
const waiting = [];

const database = new DatabaseSync(join(folder, 'floor.sqlite'));
database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE journal (entry TEXT)');
const insert = database.prepare('INSERT INTO journal VALUES (?)');

const EMPTY = '{"type":"update","n":1,"patch":[],"filling":""}';
const updateOf = (bytes) => `${EMPTY.slice(0, -2)}${'x'.repeat(Math.max(0, bytes - EMPTY.length))}"}`;

function commit() {
  database.exec('BEGIN');
  for (const _ of waiting) insert.run(entry);
  database.exec('COMMIT');
  for (const { socket, hall, id, decision } of waiting.splice(0)) {
    const sent = updates[hall][decision];
    for (let pair = 0; pair < sent.length; pair += 2) halls[hall][sent[pair]].send(updateOf(sent[pair + 1]));
    socket.send(JSON.stringify({ type: 'ack', id }));
  }
}

const server = createServer((_request, response) => {
  const { user, system } = process.cpuUsage();
  response.end(
    `process_cpu_seconds_total ${(user + system) / 1e6}\nprocess_resident_memory_bytes ${process.memoryUsage.rss()}`,
  );
});
new WebSocketServer({ server }).on('connection', (socket) => {
  let hall;
  socket.on('message', (bytes) => {
    const message = JSON.parse(bytes);
    if (message.type === 'ping') socket.send('{"type":"pong"}');
    else if (message.type === 'hello') {
      hall = message.match;
      halls[hall][message.tokens[0]] = socket;
      socket.send(EMPTY);
    } else if (waiting.push({ socket, hall, ...message }) === 1) setImmediate(commit);
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
