import capitol from 'glyph:capitol';
import jet from 'glyph:jet-fighter';
import coins from 'glyph:two-coins';
import vote from 'glyph:vote';
import { listed } from '../../../engine/words.ts';
import { THRESHOLD_NAMES } from '../../../games/crisis-unknown/public/council.ts';
import { describeCondition } from '../../../games/crisis-unknown/public/describe-conditions.ts';
import { inForce } from '../../../games/crisis-unknown/public/numbers.ts';
import type { Operation, Playable } from '../../../games/crisis-unknown/public/reference.ts';
import { AREA_NAMES } from '../../../games/crisis-unknown/public/terms.ts';
import { backingText } from '../../../games/crisis-unknown/ui/team/backing.tsx';
import { artOf } from '../../../games/crisis-unknown/ui/team/card-art.ts';
import { BACKING_NAMES, BACKINGS } from '../../../games/partnerships/public/cards.ts';
import { EMBLEMS } from '../../../games/partnerships/ui/cards.tsx';
import type { Card } from '../cards.ts';
import { PARTNERSHIPS_CARDS } from '../partnerships.tsx';
import { type Setting, tell } from './setting.ts';

/** A page of each, to copy as often as the hall needs. */
const PAGE = 9;

/** Every card but those of the crises, which would give them away. */
export function cardsOf(setting: Setting): Card[] {
  const { reference, names, law } = setting;
  const card = ({ title, text, effects }: Omit<Playable, 'targets'>, kind: string, more = ''): Card => ({
    title,
    kind,
    picture: artOf(effects).glyph,
    text: `${tell(setting, effects)} ${more}`.trim(),
    flavour: text,
  });
  const operation = (one: Operation): Card => {
    const terms = [
      one.otherwise.length > 0 && `If it fails: ${tell(setting, one.otherwise)}`,
      one.condition && `Needs: ${describeCondition(one.condition, names)}.`,
      one.nations && `For ${listed(one.nations.map(names.team), 'or')}.`,
    ];
    return card(
      one,
      `Operation · ${one.cost} ${AREA_NAMES[one.area]} · ${one.percent}%`,
      terms.filter(Boolean).join(' '),
    );
  };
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
    ...reference.events.map((event) => ({ ...card(event, 'Event'), copies: event.copies })),
    ...reference.resolutions.map((one) =>
      card(one, `Resolution · ${one.kind}`, `Needs ${THRESHOLD_NAMES[one.threshold]}.`),
    ),
    ...[...reference.operations, ...reference.storylines.flatMap(({ steps }) => steps)].map(operation),
    ...reference.projects.map((project) => card(project, `Project · ${project.field}`)),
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
