import { listed } from '../../../../../engine/words.ts';
import { FIELD_NAMES } from '../../../public/ledger.ts';
import { news, type PublicModule } from '../../../public/module.ts';
import { total } from '../../../public/numbers.ts';
import { AREA_NAMES, AREAS } from '../../../public/terms.ts';
import { checkSheet, describeSheet, edited, editFor, expiring, lotWarning } from './sheet.ts';
import type { PlanningEvent, SheetAsk } from './types.ts';
export const planningPublic: PublicModule<SheetAsk, PlanningEvent> = {
  asks: {
    sheet: {
      answers: ['edit', 'step', 'fill', 'suggest', 'clear'],
      check(ask, action, reference) {
        if (action.type === 'suggest' || action.type === 'clear') return undefined;
        if (action.type === 'fill') return checkSheet(ask, action.sheet, reference);
        const edit = action.type === 'edit' ? action.edit : editFor(ask.sheet, action.step);
        return checkSheet(ask, edited(ask.sheet, edit), reference);
      },
      unspent(ask, _board, say) {
        const support = ask.planned
          ? expiring(ask) > 0 && say`${expiring(ask)} Support is still unspent, and does not carry over.`
          : say`Nothing is spent on your sheet, so all ${ask.support} Support will go to Government.`;
        return [support, lotWarning(ask.sheet) ?? false];
      },
    },
  },
  narration: {
    income: ({ team, lines, resource }, { the, say }) =>
      total(lines) > 0 ? say`${the.team(team)} receives ${total(lines)} ${FIELD_NAMES[resource]}.` : undefined,
    sheet: ({ nation, drafted, sheet }, names) =>
      `${names.the.team(nation)} ${drafted ? 'hands in its sheet' : 'makes no plan'}: ${describeSheet(sheet, names)}.`,
    contracts({ nation, contracts, byLot = [] }, { the, say }) {
      const awards = AREAS.flatMap((area) =>
        contracts[area]
          ? `${say(AREA_NAMES[area])} to ${the.team(contracts[area])}${byLot.includes(area) ? ' by lot' : ''}`
          : [],
      );
      return `${the.team(nation)} awards ${listed(awards) || 'no contracts'}.`;
    },
    city({ city, holder, from }, names) {
      if (holder === null) return `${names.city(city)} slips away from ${names.the.team(from)}.`;
      return `${names.the.team(holder)} wins ${names.city(city)}${from ? ` from ${names.the.team(from)}` : ''}.`;
    },
    unrest: ({ level, nation, title, text }, { the }) => `${level} in ${the.team(nation)}: ${title}. ${text}`,
    obligation: ({ nation, title }, { the }) => `${the.team(nation)} fails an obligation: ${title}.`,
  },
  headlines: {
    unrest: ({ level, nation, title }, names) =>
      news('world', level === 'upheaval' ? 3 : 2, `${names.team(nation)}: ${title}`),
    city({ city, holder, from }, names) {
      if (!holder || !from) return undefined;
      return news('world', 1, `${names.city(city)} turns from ${names.the.team(from)} to ${names.the.team(holder)}`);
    },
  },
};
