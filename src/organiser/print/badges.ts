import QRCode from 'qrcode';
import type { Place } from '../../engine/types.ts';
import type { Badge } from '../../protocol/files.ts';
import { holdingsOf } from '../roster/holdings.ts';
import { type Booklet, type Box, INK, inset } from './booklet.ts';
import { tile } from './cards.ts';

/** 3.5 by 2.5 inches, which fits a common holder. */
const BADGES = { columns: 2, rows: 4, width: 252, height: 180 };

type DrawTeam = (booklet: Booklet, team: Place['team'], box: Box) => void;

/** One for each person, and one with a line for a name for each free seat. */
export function printBadges(booklet: Booklet, badges: readonly Badge[], drawTeam: DrawTeam = writeTeam): void {
  tile(booklet, holdingsOf(badges), BADGES, (held, cell) => {
    const [badge] = held;

    const box = inset(cell, 14);
    booklet.frame(inset(cell, 6), booklet.theme.accent, 1.4, 8);
    drawTeam(booklet, badge.team, { ...box, height: 30 });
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

export function writeTeam(booklet: Booklet, team: Place['team'], box: Box): void {
  booklet.fit(team?.name ?? '', box, { size: 21, font: 'display' });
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
