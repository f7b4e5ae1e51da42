import { expect, test } from 'vitest';
import { copy } from '../../engine/json.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { increill } from './game.ts';
import { MAP } from './map.ts';
import { parseTileId } from './public/grid.ts';
import { surveyMap } from './survey.ts';

function paint(map, tile, mark) {
  const { x, y } = parseTileId(tile);
  map.rows[y] = map.rows[y].slice(0, x) + mark + map.rows[y].slice(x + 1);
}

const repaint = (map, marks) => (map.rows = map.rows.map((row) => row.replace(/./g, (mark) => marks[mark] ?? mark)));

function load(change) {
  const scenario = copy(increill.content);
  change(scenario.map);
  return makeRuleset(increill, { scenario });
}

test('the house map is sound, and 18 by 14', () => {
  expect(surveyMap(MAP)).toEqual([]);
  expect([MAP.rows[0].length, MAP.rows.length]).toEqual([18, 14]);
});

test('a sound change is accepted', () => {
  expect(load((map) => paint(map, 'G7', 'a')).content.map.rows[6]).toBe('~~~~~~aaHf~~~~~~~~');
});

test.each([
  ['Row 3 has 19 tiles, but row 1 has 18', (map) => (map.rows[2] += '~')],
  ['A1 is marked "?", which is neither sea nor a region', (map) => paint(map, 'A1', '?')],
  ['No tile belongs to Corer', (map) => repaint(map, { c: '~' })],
  ['No tile belongs to the Hold', (map) => repaint(map, { H: 'a' })],
  ['J7 is a second Hold', (map) => paint(map, 'J7', 'H')],
  ['A3 is too far from the middle of the map for the Hold', (map) => [paint(map, 'I7', 'a'), paint(map, 'A3', 'H')]],
  ['is the middle of Anyita, which must lie north-west of the Hold', (map) => repaint(map, { a: 't', t: 'a' })],
  ['is the middle of Poland, which must lie north-east of Fysin', (map) => repaint(map, { o: 'c', c: 'o' })],
  ['O2 touches N3, but Poland must be an island', (map) => paint(map, 'N3', 'f')],
  ['A1 is sea, so the Andro-median fault cannot be there', (map) => map.faults['andro-median'].unshift('A1')],
  ['Z40 is off the map, so a volcano cannot be there', (map) => (map.volcanoes.doom = 'Z40')],
  ['I7 is the Hold, so a shelter site cannot be there', (map) => (map.shelters[0].tile = 'I7')],
  ['D5 is listed twice for a shelter site', (map) => (map.shelters[0].tile = 'D5')],
  ['C3 is listed twice for a volcano', (map) => (map.volcanoes.doom = 'C3')],
  ['A5 is sea, so Greyrest Fells cannot be there', (map) => map.ranges[0].tiles.push('A5')],
  ['K5 is not next to M3, which breaks the line of the Ebon fault', (map) => map.faults.ebon.push('K5')],
  ['K9 is not on Corer, so Corer volcano cannot be there', (map) => (map.volcanoes['corer-volcano'] = 'K9')],
  ['C3 is inland, so it cannot be on the west coast', (map) => map.coasts.west.push('C3')],
  ['K9 is not in Anyita, so its camp cannot be there', (map) => (map.camps.anyita = 'K9')],
  ['G3 is 5 tiles from L2, and a strait spans at most 3', (map) => (map.straits[0].to = 'L2')],
  ['G3 is next to G4, so Gannet Sound crosses no water', (map) => (map.straits[0].to = 'G4')],
  ['F3 is land, but Gannet Sound must cross open water', (map) => (map.straits[0].to = 'E3')],
  ['O3 is on an island, which only a crossing may reach', (map) => map.straits.push(map.crossings[0])],
  ['J3 is on the mainland, but Gannet Sound must lead to an island', (map) => map.crossings.push(map.straits[0])],
  ['Q5 is on an island, but Doom Causeway must start on the mainland', (map) => (map.crossings[0].from = 'Q5')],
  ['No crossing leads to Corer', (map) => map.crossings.splice(2)],
  ['A7 cannot be reached from the Hold', (map) => paint(map, 'A7', 'a')],
  ['R7 cannot be reached from the Hold', (map) => paint(map, 'R7', 'c')],
  ['map.faults.ebon.0: "k2" is not a tile', (map) => (map.faults.ebon[0] = 'k2')],
  ['map.faults.ebon: A fault is a line of at least two tiles', (map) => map.faults.ebon.splice(1)],
  ['map.faults.redwind', (map) => delete map.faults.redwind],
  ['map.shelters: A map has 12 shelter sites', (map) => map.shelters.pop()],
  ['map.ranges: A map needs a mountain range', (map) => (map.ranges = [])],
  ['map.straits: A map needs a strait', (map) => (map.straits = [])],
])('a broken map is refused: %s', (reason, change) => {
  expect(() => load(change)).toThrow(reason);
});

test('a map whose shelter sites could all drift away is refused', () => {
  const poland = ['P1', 'Q1', 'R1', 'O2', 'P2', 'Q2', 'R2', 'O3', 'P3', 'Q3', 'P4', 'Q4'];
  const change = (map) => (map.shelters = poland.map((tile) => ({ name: 'Hut', tile })));
  expect(() => load(change)).toThrow('No shelter site is on the mainland');
});
