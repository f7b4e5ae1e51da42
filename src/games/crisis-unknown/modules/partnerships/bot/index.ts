import { at, best, must } from '../../../../../engine/lists.ts';
import type { Rng } from '../../../../../engine/rng.ts';
import { negotiate } from '../../../../partnerships/bots/standard.ts';
import { candidates as tableCandidates } from '../../../../partnerships/public/moves.ts';
import { angerAt, FURY, spiteFor } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { covers } from '../../../bots/wants.ts';
import { fieldWorth, projectWorth, stepWorth } from '../../../bots/worth.ts';
import type { ModuleBot } from '../../../module.ts';
import type { Action, AskOf } from '../../../public/actions.ts';
import { membersOf, teamOf, ventureOf, venturesOf } from '../../../public/board.ts';
import { measuresOf } from '../../../public/goals.ts';
import { get } from '../../../public/lookup.ts';
import type { Project } from '../../../public/reference.ts';
import { CRISIS, type TeamId } from '../../../public/terms.ts';
import { zealFor } from '../../crisis/bot/index.ts';

/** The share of its rounds that a pair helping in full gives to the crisis. */
const ROUNDS_GIVEN = 0.75;
const APPEAL = { free: 3, suitor: 3, person: 5, commonCause: 2, goodwill: 3, shunned: -20 };

export const partnershipsBot: ModuleBot = {
  partner: {
    candidates: ({ partners }) => partners.map((partner) => ({ type: 'pick', pick: { partner, project: null } })),
    choose: choosePartner,
  },
  project: {
    candidates: ({ projects }) => projects.map((project) => ({ type: 'project', project })),
    choose: chooseProject,
  },
  nomination: {
    candidates: ({ projects }) => projects.map((project) => ({ type: 'project', project })),
    choose: chooseProject,
    isIdle: ({ named, projects }) => named !== null || projects.length === 0,
  },
  table: {
    candidates: ({ ask }) => tableCandidates(ask).map((move) => ({ type: 'table', move })),
    // The card game is played by the Partnerships bot.
    choose(mind, { ask }, rng) {
      const { seat, events, public: table } = must(mind.seat?.table, 'table');
      return { type: 'table', move: negotiate({ ask, seat, deck: table.deck, events }, rng) };
    },
    pauseMs: 2000,
  },
  console: {
    candidates: ({ tables }) =>
      tables.flatMap(({ pair, stage }) =>
        stage === 'paper' ? { type: 'enter-result', pair, won: null, reason: 'No deal.' } : [],
      ),
  },
};

/** Stays with a project under way, unless spite is worth more. Otherwise it answers a suitor, or courts a team that wants the same field. */
function choosePartner(mind: Mind, { partners, pick }: AskOf<'partner'>): Action | undefined {
  const current = best(venturesOf(mind.board, mind.id), (venture) => stepWorth(mind, venture));
  const loyal = current && membersOf(current).find((team) => team !== mind.id);
  if (loyal && !(angerAt(mind, loyal) >= FURY && spiteFor(mind, loyal) > stepWorth(mind, current)))
    return loyal === pick?.partner ? undefined : { type: 'pick', pick: { partner: loyal, project: null } };
  const { projects } = mind.reference;
  const done = teamOf(mind.board, mind.id).projects;
  const needed = projects.filter((project) => !done.includes(project.id) && fieldWorth(mind, project) > 2);

  const appeal = (partner: TeamId): number => {
    const isBusy = venturesOf(mind.board, partner).length > 0;
    const suitor = mind.team.suitors.find((other) => other.partner === partner);
    const isAgreeable =
      suitor && (suitor.project === null || needed.length === 0 || needed.some(({ id }) => id === suitor.project));
    const sharesAim = mind
      .goalsOf(partner)
      .flatMap(measuresOf)
      .some((what) => what.type === 'projects' && needed.some(({ field }) => covers(what.fields, field)));
    return (
      (isBusy ? 0 : APPEAL.free) +
      (suitor ? APPEAL.suitor + (mind.hasPerson(partner) ? APPEAL.person : 0) : 0) +
      (isAgreeable || sharesAim ? APPEAL.commonCause : 0) +
      APPEAL.goodwill * mind.goodwill(partner) +
      (angerAt(mind, partner) >= FURY ? APPEAL.shunned : 0) +
      mind.whim(`partner ${partner}`)
    );
  };
  const partner = best(partners, appeal);
  if (!partner || partner === pick?.partner) return undefined;
  return { type: 'pick', pick: { partner, project: favourite(mind, needed)?.id ?? null } };
}

/** The officer who chooses speaks for both: when each side pitched a project of its own, a coin decides. */
function chooseProject(mind: Mind, { pair, projects, pitched }: AskOf<'project' | 'nomination'>, rng: Rng): Action {
  const venture = ventureOf(mind.board, at(mind.board.pairs, pair));
  const open = projects.filter((id) => id !== CRISIS);
  const isResearch = projects.includes(CRISIS) && mind.whim('research') < ROUNDS_GIVEN * zealFor(mind, 'partnerships');
  if (isResearch || open.length === 0) return { type: 'project', project: CRISIS };
  if (venture && open.includes(venture.project)) return { type: 'project', project: venture.project };
  const agreed = pitched.filter((id) => open.includes(id));
  if (agreed.length > 0) return { type: 'project', project: rng.pick(agreed) };
  const options = open.map((id) => get(mind.reference.projects, id));
  return { type: 'project', project: must(favourite(mind, options)).id };
}

function favourite(mind: Mind, projects: Project[]): Project | undefined {
  const speed = ({ field }: Project): number => 1 + mind.number('headStart', field) / 2;
  return best(projects, (project) => projectWorth(mind, project) * speed(project) * (1 + mind.leaning(project.id)));
}
