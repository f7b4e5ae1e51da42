import { listed, plural } from '../../../../../engine/words.ts';
import { checkGround } from '../../../public/check-rulings.ts';
import type { EventOf } from '../../../public/events.ts';
import { callSign, unitName } from '../../../public/ledger.ts';
import { find } from '../../../public/lookup.ts';
import { news, type PublicModule, unless } from '../../../public/module.ts';
import type { Names } from '../../../public/names.ts';
import { total } from '../../../public/numbers.ts';
import { phrase, sayIn, type Wording } from '../../../public/say.ts';
import { checkOrders, isBlank, type Orders } from './orders.ts';
import { checkSealedOrders } from './sealed-orders.ts';
import type { MapAsk, MapEvent } from './types.ts';

const TRAVEL = { march: 'marches', bridge: 'crosses a bridge of ships', sail: 'sails', ferry: 'is ferried' };

const PACT = {
  offered: 'offers a pact to',
  allied: 'is now allied with',
  ending: 'gives notice on its pact with',
  ended: 'is no longer allied with',
};

const WARHEAD_NOTES: Partial<Record<EventOf<'warhead'>['status'], Wording>> = {
  armed: phrase` It can be fired in the next round, unless the Council or a saboteur disarms it.`,
};

export const mapPublic: PublicModule<MapAsk, MapEvent> = {
  asks: {
    orders: {
      answers: ['orders'],
      check: (ask, { orders }, reference) => checkOrders(ask, orders, reference),
      unspent: () => ['You have not sent your orders.'],
    },
    'sealed-orders': {
      answers: ['seal-orders'],
      check: (ask, { pulses }, reference) => checkSealedOrders(ask, pulses, reference),
      unspent: ({ first: { military }, sealed }, _board, say) => [
        military > 0 && (sealed ?? []).every(isBlank) && say`You have ${military} Military, and have given no orders.`,
      ],
    },
    key: {
      answers: ['turn-key'],
      check: ({ targets }, { region }, reference) =>
        unless(targets.includes(region), sayIn(reference)`You have no warhead ready to fire there.`),
      unspent: ({ ordered, turned }, _board, say) => [
        ordered.some((region) => !turned.includes(region)) &&
          say`A nuclear strike is ordered, and will be cancelled unless you turn its key.`,
      ],
    },
    pacts: {
      answers: ['pact'],
      check({ offerable, acceptable, endable }, { step, nation }, reference) {
        const say = sayIn(reference);
        if (step === 'offer') return unless(offerable.includes(nation), say`You cannot offer that nation a pact now.`);
        if (step === 'accept') return unless(acceptable.includes(nation), say`That nation has not offered you a pact.`);
        return unless(endable.includes(nation), say`You have no pact to end with that nation.`);
      },
    },
    warheads: {
      answers: ['arm', 'stand-down'],
      check({ barred, aimed }, { type, region }, reference) {
        const say = sayIn(reference);
        const { regions } = reference;
        if (type === 'stand-down') return unless(aimed.includes(region), say`You have no warhead aimed there.`);
        if (!find(regions, region)) return 'There is no such region.';
        return barred ?? unless(!aimed.includes(region), say`You already have a warhead aimed there.`);
      },
    },
    launch: { answers: ['launch'], unspent: (_ask, _board, say) => [say`A nuclear order waits for your answer.`] },
  },
  rulings: {
    'move-unit'({ units }, action, reference) {
      const unit = units.find(({ id }) => id === action.unit);
      if (!unit) return 'There is no such unit.';
      return action.region === null ? undefined : checkGround(unit.kind, action.region, reference);
    },
  },
  narration: {
    pact: ({ nations, status }, { the }) => `${the.team(nations[0])} ${PACT[status]} ${the.team(nations[1])}.`,
    pulse: ({ pulse }) => `The orders of pulse ${pulse} are opened.`,
    'order-dropped': ({ nation, pulse, order, reason }, names) =>
      `In pulse ${pulse}, ${names.the.team(nation)} has to drop ${describeOrder(order, names)}. ${reason}`,
    moved: ({ unit, by, from, path }, names) =>
      `${unitName(unit, names)} ${TRAVEL[by]} from ${names.the.region(from)} to ${names.the.region(path.at(-1) ?? from)}.`,
    raised: ({ unit, kind, region }, names) =>
      `${unitName(unit, names)} ${kind === 'army' ? 'takes the field' : 'is launched'} in ${names.the.region(region)}.`,
    base: ({ nation, region }, { the }) => `${the.team(nation)} opens a base in ${the.region(region)}.`,
    battle: describeBattle,
    occupation: ({ nation, status, city }, names) =>
      `${names.the.team(nation)} ${status === 'began' ? 'occupies' : 'no longer occupies'} ${names.city(city)}.`,
    launch({ nation, confirmed, reason, timedOut }, { the, say }) {
      const why = timedOut ? 'Nobody confirmed it in time.' : reason;
      return say`The nuclear order of ${the.team(nation)} is ${confirmed ? 'confirmed' : 'cancelled'}${why ? `: ${why}` : '.'}`;
    },
    warhead: (event, names) => names.say`${describeWarhead(event, names)}.${WARHEAD_NOTES[event.status] ?? ''}`,
    rebuilt: ({ city }, names) => `${names.city(city)} is rebuilt.`,
    strike: ({ nation, region, destroyed }, { the, say }) =>
      say`${the.team(nation)} strikes ${the.region(region)} with a nuclear weapon${destroyed.length > 0 ? `, destroying ${plural(destroyed.length, 'unit')}` : ''}.`,
  },
  headlines: {
    pact({ nations, status }, { the }) {
      if (status !== 'allied' && status !== 'ending') return undefined;
      const deed = status === 'allied' ? 'sign a pact' : 'to part ways';
      return news('war', 1, `${nations.map(the.team).join(' and ')} ${deed}`);
    },
    base: ({ nation, region }, { the }) =>
      news('war', 1, `${the.team(nation)} raises its flag over a new base in ${the.region(region)}`),
    battle(event, { the }) {
      const victor = event.winner && event[event.winner].owners[0];
      const outcome = victor ? `victory for ${the.team(victor)}` : 'no victor';
      return news('war', 2, `Fighting in ${the.region(event.region)}: ${outcome}`);
    },
    occupation: ({ status, city, nation }, names) =>
      news('war', 2, `${names.city(city)} ${status === 'began' ? `falls to ${names.the.team(nation)}` : 'is free'}`),
    warhead: (event, names) => news('war', event.status === 'armed' ? 3 : 2, describeWarhead(event, names)),
    rebuilt: ({ city }, names) => news('world', 2, `${names.city(city)} rises from its ruins`),
    strike: ({ region, nation }, { the, say }) =>
      news('war', 3, say`Nuclear strike on ${the.region(region)} by ${the.team(nation)}`),
  },
};

function describeOrder({ rebuilds, power, moves, bases, strikes, attacks }: Orders, { the, city, say }: Names): string {
  const [words = say`its order for air power`] = [
    ...rebuilds.map(({ unit }) => `the rebuilding of ${callSign(unit)}`),
    ...power.map(({ unit }) => `the power for ${callSign(unit)}`),
    ...moves.map(({ unit }) => `the move of ${callSign(unit)}`),
    ...bases.map((site) => `its base in ${city(site)}`),
    ...strikes.map((region) => `its strike on ${the.region(region)}`),
    ...attacks.map(({ region }) => `its attack in ${the.region(region)}`),
  ];
  return words;
}

function describeWarhead({ nation, region, status }: EventOf<'warhead'>, { the, say }: Names): string {
  const [who, where] = [the.team(nation), the.region(region)];
  return {
    armed: say`${who} aims a nuclear warhead at ${where}`,
    ready: say`${who} can fire its warhead at ${where} in this round`,
    'stood-down': say`${who} stands down its warhead aimed at ${where}`,
    disarmed: say`the warhead that ${who} aimed at ${where} is disarmed`,
  }[status];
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
