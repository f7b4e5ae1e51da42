import { must } from '../../../engine/lists.ts';
import { capitalised, isolated, listed, plural, signed } from '../../../engine/words.ts';
import { BACKING_NAMES } from '../../partnerships/public/cards.ts';
import { narrate as narrateTable } from '../../partnerships/public/narrate.ts';
import { CORPORATION } from '../../partnerships/public/types.ts';
import { describeGoods, describePledge, describeTerms } from '../modules/trade/public/terms.ts';
import { PHASES } from '../phases.ts';
import { describeGoal } from './describe-conditions.ts';
import { aUnit, describeTargets } from './describe-effects.ts';
import { describeNumber } from './describe-numbers.ts';
import type { Event, EventOf, Report, TimedStep } from './events.ts';
import { describeRolls, fateOf } from './gambles.ts';
import { describeAccount, unitName } from './ledger.ts';
import { type Names, namesOf } from './names.ts';
import { figure, total } from './numbers.ts';
import type { Reference } from './reference.ts';
import { AREA_NAMES, AREAS } from './terms.ts';
import type { Sheet } from './views.ts';
import type { Targets } from './vocabulary.ts';

const TRAVEL = { march: 'marches', bridge: 'crosses a bridge of ships', sail: 'sails', ferry: 'is ferried' };
const TIME_OUTS: Record<TimedStep, [byDefault: string, byDraft?: string]> = {
  orders: ['to give orders, so its units hold their ground', 'to send its orders, so they go in as they were drafted'],
  bid: ['to bid, so it bids nothing', 'to send its bid, so it goes in as it was drafted'],
  place: ['to choose a place, so it goes to the back of the queue'],
  buy: ['to buy, so it buys nothing', 'to pay, so its basket is bought as far as its Capital goes'],
  project: ['to choose a project, so one is chosen for its pair'],
};
const PACT = {
  offered: 'offers a pact to',
  allied: 'is now allied with',
  ending: 'gives notice on its pact with',
  ended: 'is no longer allied with',
};

/** A log is told afresh after every move, and few of its events mention a renamed corporation. */
const usualNames = new WeakMap<Reference, Names>();

export function namesIn(event: Event, reference: Reference): Names {
  if (event.names) return namesOf(reference, (team) => event.names?.[team] && isolated(event.names[team]));
  if (!usualNames.has(reference)) usualNames.set(reference, namesOf(reference));
  return must(usualNames.get(reference));
}

export function narrate(event: Event, { reference }: { reference: Reference }): string | undefined {
  const sentence = tell(event, namesIn(event, reference));
  return sentence && capitalised(sentence);
}

function tell(event: Event, names: Names): string | undefined {
  const { city, reference } = names;
  const { team, region, market } = names.the;
  const aimed = (targets: Targets): string => describeTargets(targets, names).replace(/.+/, ' ($&)');
  const pair =
    'corporation' in event && 'nation' in event ? `${team(event.nation)} and ${team(event.corporation)}` : '';
  switch (event.type) {
    case 'phase':
      if (event.phase === 'planning' || event.phase === 'play')
        return `Round ${event.round}: ${PHASES[event.phase].name}.`;
      return event.phase === 'briefing' ? 'The briefing begins.' : undefined;
    case 'ledger': {
      const { account, before, after, cause } = event;
      if (account.type !== 'standing' || account.field !== 'stability') return undefined;
      return `Stability in ${team(account.team)} ${after > before ? 'rises' : 'falls'} from ${figure(before)} to ${figure(after)} (${cause}).`;
    }
    case 'renamed':
      return `${event.from} will be known as ${event.to}.`;
    case 'income': {
      const amount = total(event.lines);
      return amount > 0 ? `${team(event.team)} receives ${amount} ${event.resource}.` : undefined;
    }
    case 'sheet':
      return `${team(event.nation)} ${event.drafted ? 'hands in its sheet' : 'makes no plan'}: ${describeSheet(event.sheet, names)}.`;
    case 'contracts': {
      const awards = AREAS.flatMap((area) =>
        event.contracts[area] ? `${AREA_NAMES[area]} to ${team(event.contracts[area])}` : [],
      );
      return `${team(event.nation)} awards ${listed(awards) || 'no contracts'}.`;
    }
    case 'city':
      if (event.holder === null) return `${city(event.city)} slips away from ${team(event.from)}.`;
      return `${team(event.holder)} wins ${city(event.city)}${event.from ? ` from ${team(event.from)}` : ''}.`;
    case 'unrest':
      return `${event.level} in ${team(event.nation)}: ${event.title}. ${event.text}`;
    case 'obligation':
      return `${team(event.nation)} fails an obligation: ${event.title}.`;
    case 'offer': {
      const { from, to, give, want, status } = event.offer;
      const terms = `${describeTerms(give, names)} for ${describeTerms(want, names)}`;
      if (status === 'open') return `${team(from)} offers ${team(to)} ${terms}.`;
      if (status === 'withdrawn') return `The offer from ${team(from)} to ${team(to)} is off the table.`;
      return `${team(to)} ${status === 'accepted' ? 'accepts' : 'declines'} the offer from ${team(from)}.`;
    }
    case 'promise': {
      const { by, to, pledge, kept } = event.promise;
      return `${team(by)} ${kept ? 'keeps' : 'breaks'} its promise to ${team(to)} of ${describePledge(pledge, names)}.`;
    }
    case 'hand':
      return `${team(event.team)} ${event.change === 'gained' ? 'gains' : 'loses'} the card “${names.card(event.card)}”.`;
    case 'card':
      return `${team(event.team)} plays “${names.card(event.card)}”${aimed(event.targets)}.`;
    case 'backing':
      return `${team(event.team)} uses ${BACKING_NAMES[event.use.backing]} backing ${describeUse(event, names)}.`;
    case 'declared':
      return `${team(event.team)} declares its choice: ${event.title}.`;
    case 'bet':
      return `${team(event.team)} bets on ${team(event.on)}.`;
    case 'tabled':
      return `${event.proposer ? `${team(event.proposer)} proposes` : 'The Council takes up'} “${event.title}”${aimed(event.targets)}.`;
    case 'voted': {
      const cards = plural(event.cards, 'card');
      if (event.to === null) return `${team(event.nation)} takes ${cards} back from “${event.from}”.`;
      return `${team(event.nation)} ${event.from ? `moves ${cards} from “${event.from}” to` : `puts ${cards} on`} “${event.to}”.`;
    }
    case 'passed':
      return `The Council passes “${event.title}”${aimed(event.targets)}, backed by ${listed(event.backers.map(team))}.`;
    case 'pact':
      return `${team(event.nations[0])} ${PACT[event.status]} ${team(event.nations[1])}.`;
    case 'timed-out':
      return `${team(event.team)} runs out of time ${TIME_OUTS[event.step][event.drafted ? 1 : 0]}.`;
    case 'pulse':
      return `The orders of pulse ${event.pulse} are opened.`;
    case 'moved':
      return `${unitName(event.unit, names)} ${TRAVEL[event.by]} from ${region(event.from)} to ${region(event.path.at(-1) ?? event.from)}.`;
    case 'raised':
      return `${unitName(event.unit, names)} ${event.kind === 'army' ? 'takes the field' : 'is launched'} in ${region(event.region)}.`;
    case 'base':
      return `${team(event.nation)} opens a base in ${region(event.region)}.`;
    case 'battle':
      return describeBattle(event, names);
    case 'occupation':
      return `${team(event.nation)} ${event.status === 'began' ? 'occupies' : 'no longer occupies'} ${city(event.city)}.`;
    case 'launch':
      return `The nuclear order of ${team(event.nation)} is ${event.confirmed ? 'confirmed' : 'cancelled'}${event.reason ? `: ${event.reason}` : '.'}`;
    case 'strike':
      return `${team(event.nation)} strikes ${region(event.region)} with a nuclear weapon${event.destroyed.length > 0 ? `, destroying ${plural(event.destroyed.length, 'unit')}` : ''}.`;
    case 'bids-opened':
      return `The bids are in. Places are chosen by ${listed(event.choosers.map(team))}, in that order.`;
    case 'placed':
      return `${team(event.corporation)} takes place ${event.position + 1} in the queue so far.`;
    case 'bought': {
      const ousted =
        event.ousted.length > 0 ? `, taking over from ${listed([...new Set(event.ousted)].map(team))}` : '';
      return `${team(event.corporation)} buys ${plural(event.shares, 'share')} in ${market(event.market)} for ${event.cost} Capital${ousted}.`;
    }
    case 'paired':
      return `${pair} meet to negotiate.`;
    case 'project':
      return `${pair} ${event.status === 'started' ? 'start work on' : 'complete'} ${names.the.project(event.project)}.`;
    case 'table': {
      const name = (side: number): string => team(side === CORPORATION ? event.corporation : event.nation);
      return narrateTable(event.event, { name, reference });
    }
    case 'negotiated':
      return `${pair} ${event.won ? 'strike a deal' : 'fail to agree'}.`;
    case 'operation':
      return `${team(event.nation)} attempts “${event.title}”${aimed(event.targets)} and ${event.success ? 'succeeds' : 'fails'}.`;
    case 'report':
      return describeReport(event.report, names);
    case 'omen':
    case 'headline':
      return event.text;
    case 'crisis':
      return `${event.title}. ${event.text}`;
    case 'aid':
      return `${event.team ? team(event.team) : 'The world'} adds ${event.amount} to “${event.front}”.`;
    case 'outbreak':
      return `The outbreak ${event.status === 'spread' ? 'reaches' : 'is contained in'} ${listed(event.regions.map(region))}.`;
    case 'announcement':
      return `Announcement: ${event.text}`;
    case 'request':
      return `${team(event.request.team)} asks for a facilitator: ${event.request.text}`;
    case 'answered':
      if (event.gamble) {
        return `The gamble of ${team(event.request.team)} ${fateOf(event.gamble)}. ${describeRolls(event.gamble)} The facilitator’s ruling: ${event.reason}`;
      }
      return `The facilitator ${event.granted ? 'grants' : 'refuses'} the request of ${team(event.request.team)}: ${event.reason}`;
    case 'ruling':
      return `A facilitator rules: ${event.ruling.reason}`;
    case 'corrected': {
      const { entry, amount, short, reason } = event;
      const limit = short ? `, though its limit holds back ${Math.abs(short)}` : '';
      return `A correction: ${describeAccount(entry.account, names)} (${entry.cause}) should have changed by ${signed(amount)}${limit}. ${reason}`;
    }
    case 'amended':
      return `${event.label ?? describeNumber(event.path, reference, names)} changes from ${figure(event.before)} to ${figure(event.after)}: ${event.reason}`;
    case 'chapter': {
      const { kind, subject, title, paragraphs } = event.chapter;
      return `${kind === 'team' ? `How ${team(subject)} fared` : title}. ${paragraphs.join(' ')}`;
    }
  }
}

export function describeSheet(sheet: Sheet, names: Names): string {
  const amounts: [number, string][] = [
    [sheet.military, 'Military'],
    [sheet.government, 'Government'],
    [sheet.espionage, `Espionage against ${sheet.target ? names.the.team(sheet.target) : 'nobody'}`],
    ...sheet.bids.map(({ city, amount }): [number, string] => [amount, `on ${names.city(city)}`]),
    ...AREAS.map((area): [number, string] => [sheet.operations[area], `for ${AREA_NAMES[area]} operations`]),
    [sheet.relief, 'for the crisis'],
  ];
  const parts = amounts.filter(([amount]) => amount > 0).map((part) => part.join(' '));
  return listed([...parts, ...(sheet.secondVote ? ['the second vote'] : [])]) || 'nothing spent';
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
          `${names.the.team(by)} in round ${round} (${operation ?? `${amount} Espionage`})`,
      );
      return `Working against ${team}: ${listed(spies) || 'nobody'}.`;
    }
    case 'forces':
      return `The forces of ${team}: ${listed(report.units.map(({ kind, region, power }) => `${aUnit(kind)} of power ${power} in ${names.the.region(region)}`)) || 'none'}.`;
    case 'holdings':
      return `${capitalised(team)} holds ${listed(describeGoods(report.goods, names)) || 'nothing'}.`;
  }
}

function describeUse({ team, use }: EventOf<'backing'>, names: Names): string {
  const whom = (nation: string): string => (nation === team ? 'itself' : names.the.team(nation));
  if (use.backing === 'political') return `to give ${whom(use.nation)} a vote card`;
  if (use.backing === 'media') return `to ${use.direction === 'up' ? 'steady' : 'shake'} ${whom(use.nation)}`;
  if (use.backing === 'business') return 'to raise Capital';
  return use.venture ? 'to advance a project' : 'to research the crisis';
}

function describeBattle({ region, attacker, defender, winner }: EventOf<'battle'>, names: Names): string {
  const [first, second] = [attacker, defender].map(
    (side) => `${listed(side.owners.map(names.the.team))} (${total(side.lines)})`,
  );
  const lost = [...attacker.lost, ...defender.lost].map((unit) => unitName(unit, names));
  const verdict =
    winner === null ? 'Neither gives way' : winner === 'attacker' ? 'The attack succeeds' : 'The attack fails';
  return `Battle in ${names.the.region(region)}: ${first} against ${second}. ${verdict}${lost.length > 0 ? `, with the loss of ${listed(lost)}` : ''}.`;
}
