import { best } from '../../../../engine/lists.ts';
import type { PartnerPick } from '../../modules/partnerships/public/types.ts';
import type { AskOf } from '../../public/actions.ts';
import { membersOf, teamOf, venturesOf } from '../../public/board.ts';
import type { TeamId } from '../../public/terms.ts';
import { fieldWorth, projectWorth } from '../worth.ts';
import type { StrongMind } from './mind.ts';

/** A project is needed if it brings at least this much to the team's objectives. */
const NEEDED = 6;

/**
 * A team that needs a project in some field looks for a partner who will agree to one. It asks those who are free in a
 * fixed order, so that the courting ends. Undefined leaves the pick to the autopilot.
 */
export function bestPick(mind: StrongMind, { partners, pick }: AskOf<'partner'>): PartnerPick | undefined {
  const { board, id } = mind;
  const { suitors } = mind.team;
  const done = (team: TeamId): string[] => teamOf(board, team).projects;
  const needed = mind.reference.projects.filter(
    (project) => !done(id).includes(project.id) && fieldWorth(mind, project) >= NEEDED,
  );
  const isNeeded = (project: string | null): boolean => needed.some((one) => one.id === project);
  if (needed.length === 0) return undefined;
  const venture = venturesOf(board, id).find(({ project }) => isNeeded(project));
  const loyal = venture && membersOf(venture).find((team) => team !== id);
  if (venture) return loyal ? { partner: loyal, project: venture.project } : undefined;

  const pitchTo = (partner: TeamId): PartnerPick => {
    const theirs = suitors.find((suitor) => suitor.partner === partner)?.project ?? null;
    const open = needed.filter((project) => !done(partner).includes(project.id));
    return { partner, project: isNeeded(theirs) ? theirs : (best(open, (one) => projectWorth(mind, one))?.id ?? null) };
  };
  const free = partners
    .filter((partner) => venturesOf(board, partner).length === 0 && !mind.grudge(partner))
    .sort((a, b) => mind.whim(`partner ${a}`) - mind.whim(`partner ${b}`));
  const agreeable = suitors.filter(
    ({ partner, project }) => free.includes(partner) && (project === null || isNeeded(project)),
  );
  const match = best(agreeable, ({ partner }) => (mind.hasPerson(partner) ? 2 : Number(partner === pick?.partner)));
  if (match) return pitchTo(match.partner);
  const place = free.indexOf(pick?.partner ?? '');
  const hasDisagreed = suitors.some(({ partner }) => partner === pick?.partner);
  const next = free[place < 0 || hasDisagreed ? place + 1 : place] ?? free[place];
  return next === undefined ? undefined : pitchTo(next);
}
