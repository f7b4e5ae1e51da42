import type { PlanPreview } from '../../protocol/messages.ts';
import { castOf, RULEBOOKS_GAME, summaryOf, timetableOf } from '../../protocol/plan-words.ts';
import { type Booklet, GREY } from './booklet.ts';
import { setFlow } from './flow.ts';

/** The day on one page, to put up on a wall. */
export function printPlan(booklet: Booklet, plan: PlanPreview): void {
  setFlow(booklet, booklet.sheet('The plan', summaryOf(plan)), 'The plan', (flow) => {
    if (plan.timetable.length > 0) flow.heading('Timetable');
    flow.table(timetableOf(plan).map(({ start, name, length }) => [`${start}   ${name}`.trim(), length]));
    flow.heading('Variants');
    if (plan.variants.length === 0) flow.paragraph(`None. ${RULEBOOKS_GAME}.`);
    for (const variant of plan.variants) flow.paragraph(variant, '•');
    flow.heading('Teams');
    for (const { teams, size, roles } of castOf(plan.seats)) {
      flow.subheading([{ text: teams }, { text: ` (${size})`, font: 'body', colour: GREY }]);
      for (const role of roles) flow.paragraph(role, '•');
    }
  });
}
