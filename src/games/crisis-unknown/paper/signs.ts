import newspaper from 'glyph:newspaper';
import { printBadges, writeTeam } from '../../../organiser/print/badges.ts';
import { GREY } from '../../../organiser/print/booklet.ts';
import { drawPicture } from '../../../organiser/print/pictures.ts';
import type { Badge } from '../../../protocol/files.ts';
import { PRESS_NAME } from '../modules/press/public/papers.ts';
import { MODULE_NAMES } from '../public/terms.ts';
import { ROLES } from '../roles.ts';
import { drawEmblem, isNation, type KitContext } from './context.ts';

const STATIONS = ['council', 'map', 'markets', 'partnerships'] as const;

export function printTeamBadges(context: KitContext, badges: readonly Badge[]): void {
  const { booklet, reference } = context;
  // Someone who is still expected may have a badge for a team that is not playing.
  const teams = [...context.teams, ...reference.nations, ...reference.corporations];
  printBadges(booklet, badges, (_, own, box) => {
    const team = teams.find(({ id }) => id === own?.id);
    if (team) drawEmblem(booklet, team, box.x, box.y, box.height);
    else drawPicture(booklet, newspaper, { ...box, width: box.height });
    writeTeam(booklet, team ?? own, { ...box, x: box.x + 38, width: box.width - 38 });
  });
}

/** Each folds across its middle to stand on a table, and reads from both sides. */
export function printSigns({ booklet, peopled, hasPress, rolesIn, say }: KitContext): void {
  const hasSummit = rolesIn().some((role) => ROLES[role].post === 'summit');
  const signs = [
    ...peopled.map((team) => ({ name: team.name, kind: isNation(team) ? say`Nation` : say`Corporation`, team })),
    ...STATIONS.map((station) => ({ name: say(MODULE_NAMES[station]), kind: 'Module', team: undefined })),
    ...(hasSummit ? [{ name: 'The summit', kind: 'Variant', team: undefined }] : []),
    ...(hasPress ? [{ name: PRESS_NAME, kind: 'Variant', team: undefined }] : []),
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
