import capitol from 'glyph:capitol';
import ball from 'glyph:crystal-ball';
import jet from 'glyph:jet-fighter';
import coins from 'glyph:two-coins';
import vote from 'glyph:vote';
import { listed } from '../../../engine/words.ts';
import { backingText } from '../../../games/crisis-unknown/modules/cards/ui/backing.tsx';
import { artOf } from '../../../games/crisis-unknown/modules/cards/ui/card-art.ts';
import { THRESHOLD_NAMES } from '../../../games/crisis-unknown/modules/council/public/votes.ts';
import { describeCondition } from '../../../games/crisis-unknown/public/describe-conditions.ts';
import { inForce } from '../../../games/crisis-unknown/public/numbers.ts';
import type { Operation, Playable } from '../../../games/crisis-unknown/public/reference.ts';
import { AREA_NAMES } from '../../../games/crisis-unknown/public/terms.ts';
import { BY_LOT, type Crisis, type Scenario } from '../../../games/crisis-unknown/scenario/types.ts';
import { BACKING_NAMES, BACKINGS } from '../../../games/partnerships/public/cards.ts';
import { EMBLEMS } from '../../../games/partnerships/ui/cards.tsx';
import type { Card } from '../cards.ts';
import { PARTNERSHIPS_CARDS } from '../partnerships.tsx';
import { bold } from '../text/style.ts';
import { asInForce, type Setting, tell } from './setting.ts';

type Wording = Pick<Playable, 'title' | 'text' | 'effects'>;

/** A page of each, to copy as often as the hall needs. */
const PAGE = 9;

/** Every card but those of the crises, which would give them away. */
export function cardsOf(setting: Setting): Card[] {
  const { reference, law } = setting;
  const operations = [...reference.operations, ...reference.storylines.flatMap(({ steps }) => steps)];
  const token = (title: string, picture: string, text: string): Card => ({
    title,
    kind: 'Token',
    picture,
    text,
    copies: PAGE,
  });
  return [
    token('Vote', vote, 'Place it on a resolution in the Security Council.'),
    token('Support', capitol, 'A nation may add 1 Support to this round’s sheet.'),
    token('Capital', coins, '1 Capital, to spend or to trade.'),
    token(
      'Air power',
      jet,
      `Adds ${inForce(law, 'airBonus')} to a battle in a theater where you have a base or a carrier.`,
    ),
    ...reference.events.map((event) => ({ ...card(setting, event, 'Event'), copies: event.copies })),
    ...reference.resolutions.map((resolution) => resolutionCard(setting, resolution)),
    ...operations.map((operation) => operationCard(setting, operation)),
    ...reference.projects.map((project) => card(setting, project, `Project · ${project.field}`)),
    ...BACKINGS.map((backing) => ({
      title: `${BACKING_NAMES[backing]} backing`,
      kind: 'Won in Partnerships',
      picture: EMBLEMS[backing],
      text: backingText(law, backing),
      copies: 4,
    })),
    ...PARTNERSHIPS_CARDS,
  ];
}

/** For a facilitator to hold back. With a crisis that is drawn by lot, all are here, so that none is given away. */
export function crisisCardsOf(setting: Setting, { crises, crisis: chosen }: Scenario): Card[] {
  return crises
    .filter(({ id }) => chosen === BY_LOT || id === chosen)
    .flatMap((crisis) => [
      card(setting, crisis, 'Crisis'),
      ...crisis.omens.map((text, index) => ({ title: `Omen ${index + 1}`, kind: 'Omen', picture: ball, text })),
      resolutionCard(setting, crisis.motion),
      ...crisis.operations.map((operation) => operationCard(setting, operation)),
    ]);
}

/** Each of its terms that is not empty gets a paragraph. */
function card(
  setting: Setting,
  { title, text, effects }: Wording,
  kind: string,
  terms: Record<string, string> = {},
): Card {
  const more = Object.entries(terms).flatMap(([lead, rest]) =>
    rest ? [bold(`\n\n${lead}`), { text: ` ${rest}` }] : [],
  );
  return {
    title,
    kind,
    picture: artOf(effects).glyph,
    text: [{ text: tell(setting, effects) }, ...more],
    flavour: text,
  };
}

function resolutionCard(setting: Setting, resolution: Crisis['motion']): Card {
  return card(setting, resolution, `Resolution · ${resolution.kind}`, {
    Needs: `${THRESHOLD_NAMES[resolution.threshold]}.`,
  });
}

function operationCard(setting: Setting, operation: Operation): Card {
  const { cost, area, percent, otherwise, condition, nations } = asInForce(setting, operation);
  return card(setting, operation, `Operation · ${cost} ${AREA_NAMES[area]} · ${percent}%`, {
    'If it fails:': tell(setting, otherwise),
    'Needs:': condition ? `${describeCondition(condition, setting.names)}.` : '',
    'Only for': nations ? `${listed(nations.map(setting.names.team), 'or')}.` : '',
  });
}
