import { signed } from '../../../engine/words.ts';
import { hasBegun, phaseOf } from '../phases.ts';
import type { ConsoleAsk, CoreAsk, DeskAsk } from './actions.ts';
import { describeCause } from './causes.ts';
import { paragraphsOf } from './chapters.ts';
import { checkAccount, checkAmendment, checkCorrection, checkEffects, checkHearing } from './check-rulings.ts';
import { describeMove } from './describe-moves.ts';
import { describeNumber } from './describe-numbers.ts';
import type { CoreEvent, TimedStep } from './events.ts';
import { describeRolls, fateOf, reasonOf } from './gambles.ts';
import { describeAccount } from './ledger.ts';
import { news, type PublicModule, unless } from './module.ts';
import { figure } from './numbers.ts';
import { phrase, sayIn, type Wording } from './say.ts';
import { MOST_ROUNDS } from './terms.ts';

const TIME_OUTS: Record<TimedStep, [byDefault: string, byDraft?: Wording]> = {
  orders: ['to give orders, so its units hold their ground', 'to send its orders, so they go in as they were drafted'],
  bid: ['to bid, so it bids nothing', 'to send its bid, so it goes in as it was drafted'],
  place: ['to choose a place, so it goes to the back of the queue'],
  buy: ['to buy, so it buys nothing', phrase`to pay, so its basket is bought as far as its Capital goes`],
  project: ['to choose a project, so one is chosen for its pair'],
  table: ['to finish its card game, so a stand-in plays it out'],
};

/** The round's own part, and the facilitator's. The desk and the console are answered by errands and rulings. */
export const corePublic: PublicModule<Exclude<CoreAsk, DeskAsk | ConsoleAsk>, CoreEvent> = {
  asks: {
    ready: { answers: ['ready'] },
    delegate: {
      answers: ['delegate', 'take-back'],
      check: ({ duties }, { duty }) => unless(duties.includes(duty), 'That is not one of your duties.'),
    },
    finish: { answers: ['finish'] },
    amend: { answers: ['amend'], check: checkAmendment },
    request: { answers: ['claim', 'grant', 'refuse'], check: checkHearing },
    publish: {
      answers: ['publish'],
      check: ({ owesVerdicts }) => unless(!owesVerdicts, 'First rule on every objective that is words alone.'),
    },
    proceed: {
      answers: ['proceed', 'go-back'],
      check: ({ told }, { type }) => unless(type === 'proceed' || told > 0, 'No chapter has been told yet.'),
    },
  },
  errands: {
    rename(ask, { name }, reference) {
      const say = sayIn(reference);
      if (ask.nations.includes(ask.team) || hasBegun(ask))
        return say`A corporation chooses its name during the briefing.`;
      const isTaken = ask.takenNames.some((taken) => taken.toLowerCase() === name.toLowerCase());
      return unless(!isTaken, 'Another team has that name.');
    },
    call: ({ mayCall }) => unless(mayCall, 'No facilitator can take another call from your team just now.'),
  },
  rulings: {
    rule: (_ask, { effects }, reference) => checkEffects(effects, reference, []),
    adjust: (ask, { account }, reference) => checkAccount(ask, account, reference),
    correct: checkCorrection,
    'set-rounds': ({ fewestRounds }, { rounds }) =>
      unless(rounds >= fewestRounds, `The game can now have ${fewestRounds} to ${MOST_ROUNDS} rounds.`),
    announce: ({ nations, corporations }, { to }) =>
      unless(to.type !== 'team' || [...nations, ...corporations].includes(to.team), 'That team is not in the game.'),
    unseal: ({ sealed }) => unless(sealed, 'The objectives are already open.'),
    'end-phase': (ask) => unless(phaseOf(ask).pace !== 'held', 'Publish the held result instead.'),
  },
  narration: {
    phase(event) {
      const { name, pace } = phaseOf(event);
      if (pace === 'timed') return `Round ${event.round}: ${name}.`;
      return hasBegun(event) ? undefined : `The ${name.toLowerCase()} begins.`;
    },
    ledger({ account, before, after, cause }, names) {
      if (account.type !== 'standing' || account.field !== 'stability') return undefined;
      return names.say`Stability in ${names.the.team(account.team)} ${after > before ? 'rises' : 'falls'} from ${figure(before)} to ${figure(after)} (${describeCause(cause, names)}).`;
    },
    renamed: ({ from, to }) => `${from} will be known as ${to}.`,
    'timed-out': ({ team, step, drafted }, { the, say }) =>
      say`${the.team(team)} runs out of time ${(drafted && TIME_OUTS[step][1]) || TIME_OUTS[step][0]}.`,
    autopilot: ({ move }, names) => move && `Your autopilot ${describeMove(move, names)}.`,
    'second-stage': ({ extraTime }) =>
      `The map and the markets open${extraTime ? ', and Play has extra time for them' : ''}.`,
    headline: ({ text }) => text,
    announcement: ({ text }) => `Announcement: ${text}`,
    request: ({ request: { team, kind, title, text } }, { the }) =>
      `${the.team(team)} asks for a facilitator${kind === 'card' ? ` to rule on “${title}”` : ''}: ${text}`,
    answered(event, { the }) {
      const { request, gamble, granted } = event;
      const [team, reason] = [the.team(request.team), reasonOf(event)];
      if (!gamble) return `The facilitator ${granted ? 'grants' : 'refuses'} the request of ${team}: ${reason}`;
      return `The gamble of ${team} ${fateOf(gamble)}. ${describeRolls(gamble)} The facilitator’s ruling: ${reason}`;
    },
    ruling: ({ ruling }) => `A facilitator rules: ${ruling.reason}`,
    corrected({ entry, amount, short, reason }, names) {
      const limit = short ? `, though its limit holds back ${Math.abs(short)}` : '';
      return `A correction: ${describeAccount(entry.account, names)} (${describeCause(entry.cause, names)}) should have changed by ${signed(amount)}${limit}. ${reason}`;
    },
    amended: ({ subject, path, before, after, reason }, names) =>
      `${describeNumber(path, names, subject)} changes from ${figure(before)} to ${figure(after)}: ${reason}`,
    chapter: ({ chapter }, names) =>
      `${chapter.kind === 'team' ? `How ${names.the.team(chapter.subject)} fared` : chapter.title}. ${paragraphsOf(chapter, names).join(' ')}`,
  },
  headlines: {
    headline: ({ text }) => news('world', 2, text),
    renamed: ({ from, to }) => news('business', 1, `${from} rebrands as ${to}`),
  },
};
