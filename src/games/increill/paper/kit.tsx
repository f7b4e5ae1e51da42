import typeface from '@fontsource/fraunces/files/fraunces-latin-700-italic.woff?inline';
import { range } from '../../../engine/lists.ts';
import { type Booklet, type Box, below, GREY, inset } from '../../../organiser/print/booklet.ts';
import { type Card, printCards } from '../../../organiser/print/cards.ts';
import { type Kit, referenceCard } from '../../../organiser/print/kit.ts';
import { drawPicture } from '../../../organiser/print/pictures.ts';
import { drawInBox, printPoster } from '../../../organiser/print/poster.ts';
import { printRules } from '../../../organiser/print/rulebook.ts';
import { increill } from '../game.ts';
import { atlasOf } from '../public/atlas.ts';
import {
  COST,
  DISASTER_KINDS,
  DISASTER_TABLE,
  type DiceTable,
  HAZARD_NAMES,
  locationTable,
  MAPPING_POINTS,
  PARTY_SIZE,
  POINTS,
  ROUNDS,
} from '../public/tables.ts';
import type { Content } from '../public/types.ts';
import { calendar, type Milestone } from '../ui/calendar.ts';
import { manifest } from '../ui/manifest.tsx';
import { PICTURES } from '../ui/pictures.ts';
import { Rules } from '../ui/rules.tsx';
import { MAPPABLE } from '../ui/score-sum.tsx';
import { GROUND_NAMES, KIND_NAMES } from '../ui/words.ts';
import { CHART_KEY, chartOf } from './chart.tsx';

export const kit: Kit<Content> = {
  manifest,
  accent: '#4a2e14',
  typeface,
  parts: (booklet, content) => ({
    rules: () => printRules(booklet, <Rules reference={content} />, PICTURES.eruption),
    board: () => printBoard(booklet, content),
    maps(): void {
      for (const _party of range(increill.players.max)) printOwnMap(booklet, content);
    },
    cards: () => printCards(booklet, cardsOf(content)),
  }),
};

/** On one page with its key, and then on four, with room on a tile for pawns. */
function printBoard(booklet: Booklet, content: Content): void {
  const page = booklet.page('Board', true);
  const chart = chartOf(booklet, atlasOf(content));
  drawInBox(booklet, chart, { ...page, width: page.width - 100 });
  const side = { ...page, x: page.x + page.width - 94, width: 94 };
  booklet.write('Key', side, { size: 14, font: 'display', colour: booklet.theme.accent });
  booklet.write(CHART_KEY, below(side, 22), { size: 8 });
  printPoster(booklet, 'Board', chart, 2, 2);
}

/** A party's own chart, with its tracks. */
function printOwnMap(booklet: Booklet, content: Content): void {
  const page = booklet.sheet('Cartography map', 'Your expedition');
  drawInBox(booklet, chartOf(booklet, atlasOf(content)), { ...page, height: 420 });
  const note = 'Ring the number on each tile as you map it. That is what it scores.';
  booklet.write(note, below(page, 424), { size: 9, font: 'italic', colour: GREY, align: 'center' });
  const numbers = range(ROUNDS).map((round) => `${round + 1}`);
  const rounds = boxes(booklet, below(page, 444), 'Rounds', numbers);
  const milestones = calendar(null, content);
  for (const [round, box] of rounds.entries()) {
    const due = milestones.findLast((milestone) => milestone.round === round + 1);
    if (due) drawPicture(booklet, due.picture, below(inset(box, 3), 12), GREY);
  }
  const members = range(PARTY_SIZE).map(() => '');
  boxes(booklet, { ...below(page, 510), width: 240 }, 'Members: cross out each one lost', members);
  const sums = ['Mapping', `Rescues × ${POINTS.rescue}`, `Members × ${POINTS.survivor}`, 'Total'];
  boxes(booklet, below(page, 576), 'Score', sums);
}

function boxes(booklet: Booklet, row: Box, title: string, labels: string[]): Box[] {
  booklet.write(title, row, { size: 11, font: 'display', colour: booklet.theme.accent });
  const width = row.width / labels.length;
  return labels.map((label, index) => {
    const box = { x: row.x + index * width, y: row.y + 18, width: width - 3, height: 40 };
    booklet.frame(box);
    booklet.write(label, inset(box, 3), { size: 8, font: 'bold' });
    return box;
  });
}

function cardsOf(content: Content): Card[] {
  const { hotSpotCost, tsunamiDice } = content;
  const milestones = calendar(null, content);
  const rolls = <Result extends string>(
    title: string,
    table: DiceTable<Result>,
    names: Record<Result, string>,
  ): Card => {
    const rows = table.rows.map(({ from, to, result }) => [
      from === to ? `${from}:` : `${from} to ${to}:`,
      names[result],
    ]);
    return {
      ...referenceCard(title, 1, Object.fromEntries(rows)),
      kind: table.dice === 1 ? 'Roll one die' : 'Roll two dice',
    };
  };
  return [
    referenceCard('Your turn', increill.players.max, {
      Actions: 'are one for each member.',
      Move: `for ${COST.move}, or ${hotSpotCost} onto a volcano.`,
      Map: `for ${COST.map}, and score:${MAPPABLE.map((ground) => `\n${MAPPING_POINTS[ground]} · ${GROUND_NAMES[ground]}`).join('')}`,
      Rescue: `for ${COST.rescue}, and score ${POINTS.rescue}.`,
      'Each survivor': `scores ${POINTS.survivor}.`,
    }),
    rolls('What happens', DISASTER_TABLE, KIND_NAMES),
    ...DISASTER_KINDS.map((kind) => ({
      ...rolls(KIND_NAMES[kind], locationTable(kind, tsunamiDice), HAZARD_NAMES),
      picture: PICTURES[kind],
    })),
    referenceCard(
      'The calendar',
      1,
      Object.fromEntries(milestones.map(({ title }) => [`${title}:`, roundsOf(title, milestones)])),
    ),
  ];
}

function roundsOf(title: string, milestones: readonly Milestone[]): string {
  const rounds = milestones.flatMap((milestone) => (milestone.title === title ? [milestone.round] : []));
  return `${rounds.length > 1 ? 'rounds' : 'round'} ${rounds.join(', ')}`;
}
