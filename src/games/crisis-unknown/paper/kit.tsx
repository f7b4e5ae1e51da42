import newspaper from 'glyph:newspaper';
import globe from 'glyph:wireframe-globe';
import typeface from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-700-normal.woff?inline';
import { printBacks, printCards } from '../../../organiser/print/cards.ts';
import type { Kit } from '../../../organiser/print/kit.ts';
import { printPlan } from '../../../organiser/print/plan.ts';
import { printRules } from '../../../organiser/print/rulebook.ts';
import { PARTNERSHIPS_BACKS } from '../../partnerships/paper/kit.tsx';
import { printMap } from '../modules/map/paper/index.ts';
import { inForce, RULE_KEYS } from '../public/numbers.ts';
import { recordOf } from '../public/terms.ts';
import type { Scenario } from '../scenario/types.ts';
import { manifest } from '../ui/manifest.tsx';
import { Rules } from '../ui/rules.tsx';
import { printBriefs, printRoles } from './briefs.ts';
import { contextOf } from './context.ts';
import { cardsOf, crisisCardsOf } from './decks.ts';
import { printPlanningSheets } from './sheets.tsx';
import { printSigns, printTeamBadges } from './signs.ts';

export const kit: Kit<Scenario> = {
  manifest,
  accent: '#14293d',
  typeface,
  extras: ['crises'],
  parts(booklet, scenario, request) {
    const context = contextOf(booklet, scenario, request);
    const { plan } = request;
    const numbers = recordOf(RULE_KEYS, (rule) => inForce(context.law, rule));
    const rules = (
      <Rules
        reference={{ ...context.reference, numbers, rounds: context.board?.rounds ?? scenario.rounds }}
        variants={plan?.variants}
        printed
      />
    );
    return {
      ...(plan && { plan: () => printPlan(booklet, plan) }),
      rules: () => printRules(booklet, rules, globe),
      ...(request.badges.length > 0 && { badges: () => printTeamBadges(context, request.badges) }),
      signs: () => printSigns(context),
      briefs: () => printBriefs(context, scenario, request),
      roles: () => printRoles(context, rules),
      sheets: () => printPlanningSheets(context),
      map: () => printMap(context),
      cards: () => printCards(booklet, cardsOf(context)),
      backs: () => printBacks(booklet, { Event: newspaper, ...PARTNERSHIPS_BACKS }),
      ...(request.secrets && { crises: () => printCards(booklet, crisisCardsOf(context, scenario)) }),
    };
  },
};
