import capitol from 'glyph:capitol';
import ball from 'glyph:crystal-ball';
import jet from 'glyph:jet-fighter';
import coins from 'glyph:two-coins';
import vote from 'glyph:vote';
import { listed } from '../../../engine/words.ts';
import { THRESHOLD_NAMES } from '../../../games/crisis-unknown/modules/council/public/votes.ts';
import type { Card } from '../../../organiser/print/cards.ts';
import { bold } from '../../../organiser/print/text/style.ts';
import { PARTNERSHIPS_CARDS } from '../../partnerships/paper/kit.tsx';
import { BACKING_NAMES, BACKINGS } from '../../partnerships/public/cards.ts';
import { EMBLEMS } from '../../partnerships/ui/cards.tsx';
import { artOf, backingText } from '../modules/cards/ui/index.tsx';
import type { Temptation } from '../modules/crisis/public/types.ts';
import { answerWith } from '../modules/map/public/warheads.ts';
import { asInForce } from '../modules/operations/public/missions.ts';
import { suitsMap } from '../public/cities.ts';
import { describeCondition } from '../public/describe-conditions.ts';
import { describeCard } from '../public/describe-effects.ts';
import { inForce } from '../public/numbers.ts';
import type { EventCard, Operation, Playable } from '../public/reference.ts';
import type { Say } from '../public/say.ts';
import type { TeamKind } from '../public/terms.ts';
import { AREA_NAMES } from '../public/terms.ts';
import type { Effect } from '../public/vocabulary.ts';
import { TARGET_NAMES } from '../public/vocabulary.ts';
import { BY_LOT, type Crisis, type Scenario } from '../scenario/types.ts';
import { type KitContext, tell } from './context.ts';

type Wording = Pick<Playable, 'title' | 'text' | 'effects'>;

/** A page of each, to copy as often as the hall needs. */
const PAGE = 9;

/** Every card but those of the crises, which would give them away. */
export function cardsOf(context: KitContext): Card[] {
  const { reference, law, teams, say } = context;
  const storylines = reference.storylines.filter(({ nations }) =>
    nations.every((id) => teams.some((team) => team.id === id)),
  );
  const airBonus = inForce(law, 'airBonus');
  const operations = [...reference.operations, ...storylines.flatMap(({ steps }) => steps)];

  const isInPlay = (playable: Playable): boolean => suitsMap(reference, playable);
  return [
    token('Vote', vote, say`Place it on a resolution in the Security Council.`),
    token(say`Support`, capitol, say`A nation may add 1 Support to this round’s sheet.`),
    token(say`Capital`, coins, say`1 Capital, to spend or to trade.`),
    token(say`Air power`, jet, `Adds ${airBonus} to a battle in a theater where you have a base or a carrier.`),
    ...reference.events.filter(isInPlay).map((event) => eventCard(context, event)),
    ...reference.resolutions.filter(isInPlay).map((resolution) => resolutionCard(context, resolution)),
    ...operations.map((operation) => operationCard(context, operation)),
    ...nuclearCards(context),
    ...reference.projects.map((project) => card(context, project, `Project · ${project.field}`)),
    ...BACKINGS.map((backing) => ({
      title: `${BACKING_NAMES[backing]} backing`,
      kind: 'Won in Partnerships',
      picture: EMBLEMS[backing],
      text: backingText(law, backing, say),
      copies: 4,
    })),
    ...PARTNERSHIPS_CARDS,
  ];
}

/** For a facilitator to hold back. With a crisis that is drawn by lot, all are here, so that none is given away. */
export function crisisCardsOf(context: KitContext, { crises, omens, crisis: chosen }: Scenario): Card[] {
  const { say } = context;
  const isPossible = (id: string): boolean => chosen === BY_LOT || id === chosen;
  const shared = omens
    .filter((omen) => omen.crises.some(isPossible))
    .map(({ text }) => ({ title: 'An omen', kind: 'Omen', picture: ball, text }));
  const own = crises
    .filter(({ id }) => isPossible(id))
    .flatMap((crisis) => [
      card(context, crisis, 'Crisis'),
      ...crisis.omens.map((text, index) => ({ title: `Omen ${index + 1}`, kind: 'Omen', picture: ball, text })),
      resolutionCard(context, crisis.motion),
      ...crisis.operations.map((operation) => operationCard(context, operation)),
      temptationCard(crisis.temptations.nation, 'nation', say`Support`, say),
      temptationCard(crisis.temptations.corporation, 'corporation', say`Capital`, say),
    ]);
  return [...own, ...shared];
}

function nuclearCards(context: KitContext): Card[] {
  const { motion, sabotage, rebuild, cleanUp } = context.reference.nuclear;
  const disarm: Effect = { type: 'disarm', who: '$nation' };
  const answers: [typeof sabotage, Effect][] = [
    [sabotage, disarm],
    [rebuild, { type: 'rebuild', city: '$city' }],
    [cleanUp, { type: 'clean-up', amount: cleanUp.cleared }],
  ];
  return [
    resolutionCard(context, { ...motion, kind: 'security', effects: [disarm] }),
    ...answers.map(([terms, effect]) => operationCard(context, answerWith(effect.type, terms, effect))),
  ];
}

function temptationCard({ title, text, windfall }: Temptation, team: TeamKind, currency: string, say: Say): Card {
  return {
    title,
    kind: say`Temptation · ${TARGET_NAMES[team]}`,
    picture: coins,
    text: say`Once, in Planning, a ${TARGET_NAMES[team]} may secretly take ${windfall} ${currency} for each round that the crisis lasts. The threat rises.`,
    flavour: text,
  };
}

/** Each of its terms that is not empty gets a paragraph. */
function eventCard(context: KitContext, event: EventCard): Card {
  const { does, flavour } = describeCard(event, context.names);
  return { ...card(context, event, 'Event'), text: [{ text: does }], flavour, copies: event.copies };
}

function card(
  context: KitContext,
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
    text: [{ text: tell(context, effects) }, ...more],
    flavour: text,
  };
}

function resolutionCard(context: KitContext, resolution: Crisis['motion']): Card {
  return card(context, resolution, `Resolution · ${resolution.kind}`, {
    Needs: `${THRESHOLD_NAMES[resolution.threshold]}.`,
  });
}

function operationCard(context: KitContext, operation: Operation): Card {
  const { say } = context;
  const { cost, area, percent, otherwise, condition, nations } = asInForce(context.law, operation);
  return card(context, operation, `Operation · ${cost} ${say(AREA_NAMES[area])} · ${percent}%`, {
    'If it fails:': tell(context, otherwise),
    'Needs:': condition ? `${describeCondition(condition, context.names)}.` : '',
    'Only for': nations ? `${listed(nations.map(context.names.the.team), 'or')}.` : '',
  });
}

function token(title: string, picture: string, text: string): Card {
  return { title, kind: 'Token', picture, text, copies: PAGE };
}
