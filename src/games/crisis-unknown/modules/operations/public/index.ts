import { count } from '../../../../../engine/lists.ts';
import { capitalised, listed, plural } from '../../../../../engine/words.ts';
import { describeGoal } from '../../../public/describe-conditions.ts';
import { aimedAt, aUnit } from '../../../public/describe-effects.ts';
import { find, isSame } from '../../../public/lookup.ts';
import { news, type PublicModule, unless } from '../../../public/module.ts';
import type { Names } from '../../../public/names.ts';
import type { Reference } from '../../../public/reference.ts';
import { sayIn } from '../../../public/say.ts';
import { AREA_NAMES } from '../../../public/terms.ts';
import { describeSheet } from '../../planning/public/sheet.ts';
import { describeGoods } from '../../trade/public/terms.ts';
import type { OperationsAction, OperationsAsk, OperationsEvent, Report } from './types.ts';
export const operationsPublic: PublicModule<OperationsAsk, OperationsEvent> = {
  asks: {
    operations: {
      answers: ['operate', 'operate-text'],
      check: checkOperation,
      unspent({ operations }) {
        const open = count(operations, ({ barred }) => barred === null);
        const warning = `You can still pay for ${plural(open, 'operation')}. What is set aside expires with the round.`;
        return [open > 0 && warning];
      },
    },
  },
  narration: {
    operation: ({ nation, title, targets, success }, names) =>
      `${names.the.team(nation)} attempts “${title}”${aimedAt(targets, names)} and ${success ? 'succeeds' : 'fails'}.`,
    report: ({ report }, names) => describeReport(report, names),
  },
  headlines: {
    operation({ operation, title, success, nation }, { the, reference }) {
      if (!reference.storylines.some(({ steps }) => find(steps, operation))) return undefined;
      return news('world', 2, `${title}: ${success ? 'success' : 'a setback'} for ${the.team(nation)}`);
    },
  },
};

function checkOperation(ask: OperationsAsk, action: OperationsAction, reference: Reference): string | undefined {
  const say = sayIn(reference);
  if (action.type === 'operate-text') {
    if (!ask.freeText) return 'No facilitator can rule on another free-text operation just now.';
    const budget = ask.budget[action.area];
    return unless(action.amount <= budget, `You have ${budget} ${say(AREA_NAMES[action.area])} set aside.`);
  }
  const open = ask.operations.find(({ operation }) => operation.id === action.operation);
  if (!open) return 'There is no such operation.';
  const isInReach = open.aims.some((aim) => isSame(aim, action.targets));
  return open.barred ?? unless(isInReach, 'It cannot be aimed there.');
}

export function describeReport(report: Report, names: Names): string {
  if (report.secret === 'omens') return `The omens are read: ${report.text}`;
  const team = names.the.team(report.team);
  switch (report.secret) {
    case 'sheet':
      return `The sheet of ${team}: ${report.sheet ? describeSheet(report.sheet, names) : 'nothing is written on it'}.`;
    case 'objective':
      if (!report.objective) return `${capitalised(team)} has no secret objective left to learn.`;
      return `A secret objective of ${team}: “${report.objective.title}”. ${describeGoal(report.objective.goal, names, { self: report.team })}`;
    case 'spies': {
      const spies = report.spying.map(
        ({ by, round, operation, amount }) =>
          `${names.the.team(by)} in round ${round} (${operation ?? names.say`${amount} Espionage`})`,
      );
      return `Working against ${team}: ${listed(spies) || 'nobody'}.`;
    }
    case 'forces':
      return `The forces of ${team}: ${listed(report.units.map(({ kind, region, power }) => `${aUnit(kind)} of power ${power} in ${names.the.region(region)}`)) || 'none'}.`;
    case 'holdings':
      return `${capitalised(team)} holds ${listed(describeGoods(report.goods, names)) || 'nothing'}.`;
  }
}
