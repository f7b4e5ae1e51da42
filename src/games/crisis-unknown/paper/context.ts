import { isolated } from '../../../engine/words.ts';
import { type Booklet, INK, inset } from '../../../organiser/print/booklet.ts';
import { drawImage } from '../../../organiser/print/images.ts';
import { drawPicture } from '../../../organiser/print/pictures.ts';
import type { PrintRequest } from '../../../organiser/print/request.ts';
import type { Board } from '../public/board.ts';
import { withCitiesFor } from '../public/cities.ts';
import { describeEffects } from '../public/describe-effects.ts';
import { idsOf } from '../public/lookup.ts';
import { type Names, namesOf, namesOn } from '../public/names.ts';
import type { Law } from '../public/numbers.ts';
import { type Corporation, lettersOf, type Nation, type Reference } from '../public/reference.ts';
import type { Say } from '../public/say.ts';
import type { Effect, Scope } from '../public/vocabulary.ts';
import { CORPORATION_ROLES, isReporter, NATION_ROLES, ROLE_IDS, type Role } from '../roles.ts';
import { referenceOf } from '../scenario/index.ts';
import type { Scenario } from '../scenario/types.ts';
import { LOGO_GLYPHS } from '../ui/parts/logos.ts';

export type Team = Nation | Corporation;

/** What every page of the kit may draw on. None of it is secret. */
export interface KitContext {
  booklet: Booklet;
  reference: Reference;
  names: Names;
  say: Say;
  /** Null until a match has begun. */
  board: Board | null;
  /** The numbers in force. */
  law: Law;
  /** Those that are playing. */
  teams: Team[];
  /** Those that people play, which alone need papers. */
  peopled: Team[];
  /** The roles that people have, in one team or in any. */
  rolesIn(team?: Team): Role[];
  hasPress: boolean;
}

export function contextOf(booklet: Booklet, scenario: Scenario, { view, badges, plan }: PrintRequest): KitContext {
  const board = view as Board | null;
  const hasBadge = (id: string): boolean => badges.some(({ team }) => team?.id === id);
  const seated = ({ id, playing }: Team): boolean => {
    if (plan) return plan.cast.some(({ team }) => team === id);
    return badges.length > 0 ? hasBadge(id) : playing;
  };
  const teams = [...scenario.nations, ...scenario.corporations].filter(seated);
  const reference = withCitiesFor(referenceOf(scenario), idsOf(teams.filter(isNation)));
  const { the, say, reference: _, ...plain } = board ? namesOn(board, reference) : namesOf(reference);
  const named = teams.map((team) => ({ ...team, name: plain.team(team.id) }));
  const taken =
    plan?.cast.filter(({ team, autopilot }) => !autopilot || hasBadge(team)) ??
    teams.map((team) => ({ team: team.id, roles: isNation(team) ? NATION_ROLES : CORPORATION_ROLES }));
  const rolesIn = (team?: Team): Role[] =>
    ROLE_IDS.filter((role) => taken.some((seat) => seat.roles.includes(role) && (!team || seat.team === team.id)));
  return {
    booklet,
    reference,
    names: { ...isolating(plain), the: isolating(the), say, reference },
    say,
    board,
    peopled: named.filter((team) => rolesIn(team).length > 0),
    rolesIn,
    hasPress: isReporter(rolesIn()),
    law: board ?? { numbers: reference.numbers, modifiers: [] },
    teams: named,
  };
}

function isolating<Tellers extends Record<string, (id: string) => string>>(tellers: Tellers): Tellers {
  const entries = Object.entries(tellers).map(([kind, name]) => [kind, (id: string) => isolated(name(id))]);
  return Object.fromEntries(entries);
}

export function isNation(team: Team): team is Nation {
  return 'code' in team;
}

export function tell({ names }: KitContext, effects: readonly Effect[], scope?: Scope): string {
  return describeEffects(effects, names, scope).join(' ');
}

/** A nation's emblem on a plate, or a corporation's on a disc, so that neither needs its colour. */
export function drawEmblem(booklet: Booklet, team: Team, x: number, y: number, side: number): void {
  const box = { x, y, width: side, height: side };
  // A tint, so that black stands out on it in any colour and in none.
  booklet.pdf.save().fillOpacity(0.35);
  booklet.pdf
    .roundedRect(x, y, side, side, side / (isNation(team) ? 8 : 2))
    .lineWidth(side / 40)
    .fillAndStroke(team.colour, INK)
    .restore();
  if (team.emblem) drawImage(booklet, team.emblem, inset(box, side / (isNation(team) ? 12 : 6.5)));
  else if (team.logo) drawPicture(booklet, LOGO_GLYPHS[team.logo], inset(box, side / 5));
  else booklet.fit(lettersOf(team), inset(box, side / 12), { size: side * 0.56, font: 'display', align: 'center' });
}
