import QRCode from 'qrcode';
import { type Booklet, type Box, GREY, INK, inset } from '../../../organiser/print/booklet.ts';
import { tile } from '../../../organiser/print/cards.ts';
import { holdingsOf } from '../../../organiser/roster/holdings.ts';
import type { Badge } from '../../../protocol/files.ts';
import { MODULE_NAMES } from '../public/terms.ts';
import { drawEmblem, isNation, type KitContext } from './context.ts';

/** 3.5 by 2.5 inches, which fits a common holder. */
const BADGES = { columns: 2, rows: 4, width: 252, height: 180 };
const STATIONS = ['council', 'map', 'markets', 'partnerships'] as const;

/** One for each person, and one with a line for a name for each free seat. */
export function printBadges({ booklet, teams }: KitContext, badges: readonly Badge[]): void {
  tile(booklet, holdingsOf(badges), BADGES, (held, cell) => {
    const [badge] = held;
    const team = teams.find(({ id }) => id === badge.team?.id);
    const box = inset(cell, 14);
    booklet.frame(inset(cell, 6), booklet.theme.accent, 1.4, 8);
    if (team) drawEmblem(booklet, team, box.x, box.y, 30);
    booklet.fit(
      team?.name ?? '',
      { ...box, x: box.x + 38, width: box.width - 38, height: 30 },
      { size: 21, font: 'display' },
    );
    booklet.line(box.x, box.y + 37, box.x + box.width, box.y + 37, INK);
    const left = { ...box, width: box.width - 96 };
    if (badge.person)
      booklet.fit(badge.name, { ...left, y: box.y + 42, height: 68 }, { size: 24, font: 'bold', isName: true });
    else booklet.line(left.x, box.y + 100, left.x + left.width, box.y + 100);
    const roles = held.map(({ role }) => role).join('\n');
    booklet.fit(roles, { ...left, y: box.y + 112, height: 40 }, { size: 11 });
    const code = { x: box.x + box.width - 86, y: box.y + 48, width: 86, height: 86 };
    drawQr(booklet, badge.link, code);
    booklet.fit(badge.code, { ...code, y: code.y + 92, height: 13 }, { size: 9.5, font: 'bold', align: 'center' });
  });
}

function drawQr({ pdf }: Booklet, link: string, { x, y, width }: Box): void {
  const { size, data } = QRCode.create(link).modules;
  pdf
    .save()
    .translate(x, y)
    .scale(width / size);
  for (const [index, dark] of data.entries()) if (dark) pdf.rect(index % size, Math.floor(index / size), 1, 1);
  pdf.fill('#000000').restore();
}

/** Each folds across its middle to stand on a table, and reads from both sides. */
export function printSigns({ booklet, teams }: KitContext): void {
  const signs = [
    ...teams.map((team) => ({ name: team.name, kind: isNation(team) ? 'Nation' : 'Corporation', team })),
    ...STATIONS.map((station) => ({ name: MODULE_NAMES[station], kind: 'Module', team: undefined })),
  ];
  for (const { name, kind, team } of signs) {
    const page = booklet.page(undefined, true);
    const middle = { x: page.x + page.width / 2, y: page.y + page.height / 2 };
    const side = { ...page, y: middle.y + 24, height: page.height / 2 - 24 };
    const indent = team ? 210 : 30;
    const words = { x: side.x + indent, width: side.width - indent - 24 };
    booklet.line(0, middle.y, 2 * middle.x, middle.y);
    for (const turn of [0, 180]) {
      booklet.pdf.save().rotate(turn, { origin: [middle.x, middle.y] });
      booklet.frame(side, booklet.theme.accent, 4, 12);
      if (team) drawEmblem(booklet, team, side.x + 30, side.y + (side.height - 150) / 2, 150);
      const caption = `${booklet.theme.manifest.title}  ·  ${kind}`.toUpperCase();
      booklet.write(caption, { ...words, y: side.y + 44 }, { size: 14, font: 'bold', colour: GREY });
      booklet.fit(name, { ...words, y: side.y + 62, height: 130 }, { size: 92, font: 'display' });
      booklet.pdf.restore();
    }
  }
}
