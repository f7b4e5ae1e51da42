import newspaper from 'glyph:newspaper';
import globe from 'glyph:wireframe-globe';
import typeface from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff?inline';
import { inForce, RULE_KEYS } from '../../../games/crisis-unknown/public/numbers.ts';
import { recordOf } from '../../../games/crisis-unknown/public/terms.ts';
import type { Scenario } from '../../../games/crisis-unknown/scenario/types.ts';
import { manifest } from '../../../games/crisis-unknown/ui/manifest.tsx';
import { Rules } from '../../../games/crisis-unknown/ui/rules.tsx';
import { printBacks, printCards } from '../cards.ts';
import type { Kit } from '../kit.ts';
import { PARTNERSHIPS_BACKS } from '../partnerships.tsx';
import { printRules } from '../rulebook.ts';
import { printBriefs, printRoles } from './briefs.ts';
import { cardsOf, crisisCardsOf } from './decks.ts';
import { printMap } from './map.ts';
import { settingOf } from './setting.ts';
import { printPlanningSheets } from './sheets.tsx';
import { printBadges, printSigns } from './signs.ts';

export const crisisUnknownKit: Kit<Scenario> = {
  manifest,
  accent: '#14293d',
  typeface,
  extras: ['crises'],
  parts(booklet, scenario, order) {
    const setting = settingOf(booklet, scenario, order);
    const numbers = recordOf(RULE_KEYS, (rule) => inForce(setting.law, rule));
    const rules = (
      <Rules reference={{ ...setting.reference, numbers, rounds: setting.board?.rounds ?? scenario.rounds }} />
    );
    return {
      rules: () => printRules(booklet, rules, globe),
      ...(order.badges.length > 0 && { badges: () => printBadges(setting, order.badges) }),
      signs: () => printSigns(setting),
      briefs: () => printBriefs(setting, scenario, order.secrets),
      roles: () => printRoles(setting, rules),
      sheets: () => printPlanningSheets(setting),
      map: () => printMap(setting),
      cards: () => printCards(booklet, cardsOf(setting)),
      backs: () => printBacks(booklet, { Event: newspaper, ...PARTNERSHIPS_BACKS }),
      ...(order.secrets && { crises: () => printCards(booklet, crisisCardsOf(setting, scenario)) }),
    };
  },
};
