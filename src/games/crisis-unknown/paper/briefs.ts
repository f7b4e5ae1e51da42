import type { ReactNode } from 'react';
import { capitalised, signed } from '../../../engine/words.ts';
import type { FrontId } from '../../../games/crisis-unknown/public/terms.ts';
import { below } from '../../../organiser/print/booklet.ts';
import { type Flow, setFlow } from '../../../organiser/print/flow.ts';
import type { PrintRequest } from '../../../organiser/print/request.ts';
import { setSections } from '../../../organiser/print/rulebook.ts';
import { describeInitiative } from '../modules/initiatives/public/terms.ts';
import { INITIATIVE_PHASES } from '../modules/initiatives/public/types.ts';
import { asInForce } from '../modules/operations/public/missions.ts';
import { PHASES } from '../phases.ts';
import { describeCondition } from '../public/describe-conditions.ts';
import { find } from '../public/lookup.ts';
import { inForce, RULE_KEYS, RULES } from '../public/numbers.ts';
import type { Nation } from '../public/reference.ts';
import { phrase, type Wording } from '../public/say.ts';
import { AREA_NAMES, MODULE_NAMES } from '../public/terms.ts';
import { isMenuRole, type MenuRole, ROLES, type Role } from '../roles.ts';
import type { Scenario } from '../scenario/types.ts';
import { drawEmblem, isNation, type KitContext, tell } from './context.ts';
import { listObjectives } from './objectives.ts';

/** The sections of the rules that a role needs, and the modules whose numbers it needs. */
interface RolePage {
  modules: FrontId[];
  sections: Wording[];
}

const MENU_PAGE: RolePage = { modules: [], sections: ['Initiatives', 'A round'] };
const PAGES: Record<Exclude<Role, MenuRole>, RolePage> = {
  representative: {
    modules: ['council', 'planning'],
    sections: [phrase`The Security Council`, phrase`A nation’s sheet`],
  },
  intelligence: { modules: ['operations'], sections: ['Special operations', 'A round', phrase`A nation’s sheet`] },
  commander: { modules: ['map'], sections: ['The world map'] },
  'corporate-partnerships': { modules: ['partnerships'], sections: ['Partnerships', 'Cards', 'A round'] },
  markets: { modules: ['markets'], sections: ['The markets', 'Contracts and trades', 'A round'] },
  lobbyist: { modules: ['markets'], sections: ['Contracts and trades', 'Cards', 'A round'] },
  'government-partnerships': { modules: ['partnerships'], sections: ['Partnerships', 'Cards', 'A round'] },
  reporter: { modules: [], sections: ['The press', 'A round'] },
};

/** Without `secrets`, a brief holds only what every team may know. */
export function printBriefs(context: KitContext, scenario: Scenario, request: PrintRequest): void {
  const { booklet, peopled, reference, say } = context;
  const { secrets } = request;
  for (const team of peopled) {
    const page = booklet.sheet(secrets ? 'Secret brief' : 'Public brief', team.name);
    drawEmblem(booklet, team, page.x + page.width - 46, page.y - 66, 46);
    const used = booklet.write(team.background, page, { size: 11, font: 'italic' });
    setFlow(booklet, below(page, used + 14), `Brief: ${team.name}`, (flow) => {
      listObjectives(context, flow, team.id, scenario, request);
      const forfeit = inForce(context.law, 'crisisForfeit');
      if (forfeit > 0)
        flow.entry('Your stake in the crisis.', `If the world fails, you lose ${forfeit}% of your result.`);
      if (secrets) flow.heading('Advice');
      for (const tip of secrets ? (find(scenario.briefs, team.id)?.tips ?? []) : []) flow.paragraph(tip, '•');
      if (isNation(team)) describeNation(context, flow, team);
      flow.heading('Your team');
      for (const role of context.rolesIn(team)) flow.entry(`${say(ROLES[role].name)}.`, say(ROLES[role].duty));
      flow.heading(reference.title);
      flow.paragraph(reference.introduction);
    });
  }
}

function describeNation(
  context: KitContext,
  flow: Flow,
  { id, start, edge, unrest, upheaval, obligations }: Nation,
): void {
  const { names, say } = context;
  const scope = { self: id };
  flow.heading('At the start');
  flow.table([
    [say`Base Support`, start.baseSupport],
    [say`Stability`, signed(start.stability)],
    [say`Air power cards`, start.air],
    [say`Warheads`, start.warheads],
    ...start.units.map(
      ({ kind, region, power }) => [`${capitalised(kind)}, ${names.region(region)}`, `Power ${power}`] as const,
    ),
  ]);
  flow.entry('Bases.', `${start.bases.map(names.region).join(', ') || 'None'}.`);
  flow.heading('Strengths and weaknesses');
  for (const [kind, { title, text, effects }] of Object.entries({ Edge: edge, Unrest: unrest, Upheaval: upheaval })) {
    flow.entry(`${kind}: ${title}.`, tell(context, effects, scope) || text);
  }
  for (const { title, condition, otherwise } of obligations) {
    const duty = capitalised(describeCondition(condition, names, scope));
    flow.entry(`Obligation: ${title}.`, `${duty}. Otherwise: ${tell(context, otherwise, scope)}`);
  }
}

export function printRoles(context: KitContext, rules: ReactNode): void {
  const { booklet, board, say } = context;
  for (const role of context.rolesIn()) {
    const { modules, sections } = isMenuRole(role) ? MENU_PAGE : PAGES[role];
    const kind = board?.round ? `Role reference, round ${board.round}` : 'Role reference';
    const page = booklet.sheet(kind, say(ROLES[role].name));
    const used = booklet.write(say(ROLES[role].duty), page, { size: 11, font: 'italic' });
    setFlow(booklet, below(page, used + 14), say(ROLES[role].name), (flow) => {
      setSections(
        flow,
        rules,
        sections.map((section) => say(section)),
      );
      listInitiatives(context, flow, role);
      for (const module of modules) listNumbers(context, flow, module);
    });
  }
}

function listInitiatives({ reference, names }: KitContext, flow: Flow, role: Role): void {
  for (const phase of INITIATIVE_PHASES) {
    const menu = reference.initiatives.filter((one) => one.role === role && one.phase === phase);
    if (menu.length > 0) flow.heading(`Your initiatives in ${PHASES[phase].name}`);
    for (const one of menu) flow.entry(`${one.title} (${one.kind}).`, describeInitiative(one, names).join(' '));
  }
}

function listNumbers(context: KitContext, flow: Flow, module: FrontId): void {
  const { say } = context;
  const rules = RULE_KEYS.filter((rule) => RULES[rule].module === module);
  flow.heading(`${say(MODULE_NAMES[module])}: the numbers`);
  flow.table(rules.map((rule) => [say(RULES[rule].label), `${inForce(context.law, rule)}`.replace('-', '−')]));
  if (module !== 'operations') return;
  const operations = context.reference.operations.map((operation) => asInForce(context.law, operation));
  flow.heading('Standard operations');
  flow.table(
    operations.map(({ title, cost, area, percent }) => [
      `${title}, for ${cost} ${say(AREA_NAMES[area])}`,
      `${percent}%`,
    ]),
  );
}
