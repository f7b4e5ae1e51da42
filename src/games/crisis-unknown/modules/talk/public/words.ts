import { at } from '../../../../../engine/lists.ts';
import { listed } from '../../../../../engine/words.ts';
import { aimedAt } from '../../../public/describe-effects.ts';
import { find } from '../../../public/lookup.ts';
import type { Names } from '../../../public/names.ts';
import { describeReason } from '../../../public/reasons.ts';
import type { Wording } from '../../../public/say.ts';
import { AREA_NAMES } from '../../../public/terms.ts';
import { DEEDS } from '../../relations/public/deeds.ts';
import { LINES } from './lines.ts';
import type { Message } from './messages.ts';
import { reasonIn, wishesIn } from './remarks.ts';
import type { Asked, Credit, Question, Said, Wish } from './types.ts';

type Motions = Said['motions'];

const CREDIT_WORDS: Record<Credit, string> = {
  full: 'Your word is good with us.',
  fair: 'We would take your word, within reason.',
  little: 'We put little weight on your promises.',
  none: 'Your promises are worth nothing to us.',
};

/** What the speaker says, but for its wishes. The wording turns with the round, so that a team does not repeat itself. */
export function describeRemark(said: Said & { round: number }, names: Names): string {
  const { from, to, tone, remark, aim, round } = said;
  const reason = reasonIn(remark);
  const [kind, subject = ''] = lineFor(said, names);
  const ways: Wording[] = LINES[kind][tone];
  const why = reason ? describeReason(reason, names, { listener: to, aim }) : '';
  const line = names
    .say(at(ways, (round + from.length) % ways.length))
    .replace(/\{(why)?\}/g, (_, isWhy) => (isWhy ? why : subject));
  if (remark.type !== 'opinion' || !remark.credit) return line.trim();
  const credit = CREDIT_WORDS[remark.credit];
  const isAtOdds = remark.feeling !== 'neutral' && (remark.feeling === 'friendly') === isDoubted(remark.credit);
  return `${line.trim()} ${isAtOdds ? `Even so, ${credit.charAt(0).toLowerCase()}${credit.slice(1)}` : credit}`;
}

function isDoubted(credit: Credit | null | undefined): boolean {
  return credit === 'little' || credit === 'none';
}

/** The wishes under a message. An opinion leaves out those that its speaker has already made in the round. */
export function wishesShown(message: Message, earlier: readonly Message[]): Wish[] {
  const wishes = wishesWith(message);
  if (message.type !== 'said' || message.remark.type !== 'opinion') return wishes;
  const made = earlier
    .filter(({ from, round }) => from === message.from && round === message.round)
    .flatMap(wishesWith)
    .map((wish) => JSON.stringify(wish));
  return wishes.filter((wish) => !made.includes(JSON.stringify(wish)));
}

function wishesWith(message: Message): Wish[] {
  if (message.type !== 'said') return [];
  return message.remark.type === 'warning' ? [{ type: 'amends' }] : wishesIn(message.remark);
}

/** The whole of it, as a quotation. */
export function quote(said: Said & { round: number }, names: Names): string {
  const wishes = wishesIn(said.remark).map((wish) => describeWish(wish, said.motions, names));
  return `“${[describeRemark(said, names), ...wishes].join(' ')}”`;
}

export function describeWish(wish: Wish, motions: Motions, names: Names): string {
  switch (wish.type) {
    case 'contract':
      return `Give us your ${names.say(AREA_NAMES[wish.area])} contract.`;
    case 'vote':
      return `Vote for ${titleOf(wish.motion, motions, names)}.`;
    case 'target':
      return `Act against ${names.the.team(wish.team)}.`;
    case 'cities':
      return `Leave ${listed(wish.cities.map(names.city))} to us.`;
    case 'markets':
      return `Leave the shares in ${listed(wish.markets.map(names.the.market))} to us.`;
    case 'project':
      return `Pick us as your partner, for a project${wish.field ? ` in ${wish.field}` : ''}.`;
    case 'support':
      return names.say`Sell us Support cards.`;
    case 'capital':
      return names.say`Sell us your Capital.`;
    case 'peace':
      return 'Promise us peace.';
    case 'crisis':
      return 'Give more to the crisis.';
    case 'amends':
      return 'Make amends with a gift.';
  }
}

export function describeQuestion(question: Question, motions: Asked['motions'], names: Names): string {
  if (question.topic === 'vote') return `Why did you vote as you did on ${titleOf(question.motion, motions, names)}?`;
  return { wants: 'What do you want?', opinion: 'What do you think of us?', attack: 'Why did you attack us?' }[
    question.topic
  ];
}

function lineFor({ from, remark, motions }: Said, names: Names): [kind: keyof typeof LINES, subject?: string] {
  switch (remark.type) {
    case 'vote':
      return [remark.stance, titleOf(remark.motion, motions, names)];
    case 'attack':
      return [find(names.reference.corporations, from) ? 'takeover' : 'attack'];
    case 'arm':
      return ['arm', names.the.region(remark.region)];
    case 'pact':
      return [remark.step];
    case 'wants':
      return [remark.wishes.length > 0 ? 'wants' : 'content'];
    case 'opinion': {
      const isWronged = remark.reason?.id === 'memory' && DEEDS[remark.reason.memory.deed].goodwill < 0;
      return [remark.feeling === 'neutral' && (isWronged || isDoubted(remark.credit)) ? 'guarded' : remark.feeling];
    }
    default:
      return [remark.type];
  }
}

function titleOf(id: string, motions: Motions, names: Names): string {
  const motion = motions.find((one) => one.id === id);
  return motion ? `‘${motion.title}’${aimedAt(motion.targets, names)}` : 'that motion';
}
