// Ways to damage a database or an archive, at a place that the generator picks.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';

const PAGE = 4096;

const pick = (rng, items) => items[rng.int(items.length)];

const TO_BYTES = {
  'flipped bits': (rng, bytes) => {
    for (let left = 1 + rng.int(4); left > 0; left--) bytes[rng.int(bytes.length)] ^= 1 << rng.int(8);
    return bytes;
  },
  'a zeroed page': (rng, bytes) => {
    const from = PAGE * rng.int(Math.ceil(bytes.length / PAGE));
    return bytes.fill(0, from, Math.min(from + PAGE, bytes.length));
  },
  'a page in the wrong place': (rng, bytes) => {
    const [from, to] = [0, 0].map(() => PAGE * rng.int(Math.ceil(bytes.length / PAGE)));
    bytes.copy(bytes, to, from, Math.min(from + PAGE, bytes.length));
    return bytes;
  },
  'a lost end': (rng, bytes) => bytes.subarray(0, PAGE + rng.int(bytes.length - PAGE)),
};

/** One digit becomes another, so that JSON stays JSON. */
function altered(rng, value) {
  if (typeof value === 'number') return value + 1 + rng.int(3);
  const digits = [...String(value).matchAll(/[1-9]/g)];
  if (digits.length === 0) return `${value}!`;
  const { index, 0: digit } = pick(rng, digits);
  return `${value.slice(0, index)}${(Number(digit) % 9) + 1}${value.slice(index + 1)}`;
}

const onFile = (harm) => (rng, path) => writeFileSync(path, harm(rng, readFileSync(path)));

const onRow = (harm) => (rng, path) => {
  const database = new DatabaseSync(path);
  database.exec('PRAGMA synchronous = OFF');
  const table = pick(rng, ['journal', 'journal', 'journal', 'snapshots', 'matches', 'heads']);
  const { place, ...row } = pick(rng, database.prepare(`select rowid as place, * from ${table}`).all());
  const [text, ...values] = harm(rng, table, row, place);
  database.prepare(text).run(...values);
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
};

const onMatch = (harm) =>
  onFile((rng, bytes) => {
    const [head, ...wholes] = String(gunzipSync(bytes)).trim().split('\n').map(JSON.parse);
    harm(rng, pick(rng, wholes));
    return gzipSync([head, ...wholes].map((line) => `${JSON.stringify(line)}\n`).join(''), { level: 1 });
  });

const byBytes = (wrap) => Object.fromEntries(Object.entries(TO_BYTES).map(([name, harm]) => [name, wrap(harm)]));

export const TO_DATABASE = {
  ...byBytes(onFile),
  'a lost row': onRow((_rng, table, _row, place) => [`delete from ${table} where rowid = ?`, place]),
  'lost last entries': onRow((rng, _table, row) => [
    'delete from journal where match_id = ? and seq >= ?',
    row.match_id ?? row.id,
    row.seq ?? rng.int(9),
  ]),
  'an altered value': onRow((rng, table, row, place) => {
    const column = pick(rng, Object.keys(row));
    return [`update or replace ${table} set ${column} = ? where rowid = ?`, altered(rng, row[column]), place];
  }),
};

export const TO_ARCHIVE = {
  ...byBytes(onFile),
  'flipped bits under the compression': onFile((rng, bytes) =>
    gzipSync(TO_BYTES['flipped bits'](rng, gunzipSync(bytes)), { level: 1 }),
  ),
  'a lost row': onMatch((rng, whole) => {
    const rows = pick(rng, [whole.entries, whole.snapshots]);
    rows.splice(pick(rng, [rng.int(rows.length), -1]), 1);
  }),
  'an altered value': onMatch((rng, whole) => {
    const row = pick(rng, pick(rng, [whole.entries, whole.entries, whole.snapshots, [whole.match]]));
    const column = pick(rng, Object.keys(row));
    row[column] = altered(rng, row[column]);
  }),
};
