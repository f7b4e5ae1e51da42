import type { PlanPreview } from '../../protocol/messages.ts';
import { castOf, RULEBOOKS_GAME, summaryOf, timetableOf } from '../../protocol/plan-words.ts';
import { type Booklet, GREY } from './booklet.ts';
import { setFlow } from './flow.ts';
import { bold } from './text/style.ts';

/** The day on one page, to put up on a wall. */
export function printPlan(booklet: Booklet, plan: PlanPreview): void {
  setFlow(booklet, booklet.sheet('The plan', summaryOf(plan)), 'The plan', (flow) => {
    flow.heading('Timetable');
    flow.table(timetableOf(plan).map(({ start, name, length }) => [`${start}   ${name}`.trim(), length]));
    flow.heading('Teams');
    for (const { teams, size, roles } of castOf(plan.seats)) {
      const lines = roles.map((role) => `\n${role}`).join('');
      flow.paragraph([bold(teams), { text: ` · ${size}`, colour: GREY }, { text: lines }]);
    }
    flow.heading('Variants');
    if (plan.variants.length === 0) flow.paragraph(`None. ${RULEBOOKS_GAME}.`);
    for (const variant of plan.variants) flow.paragraph(variant, '•');
  });
}
