import { describe, expect, test } from 'vitest';
import { Agenda, botSeatFor } from '../../../../bots/agenda.ts';
import { botOf } from '../../../../bots/levels.ts';
import { visibleEvents } from '../../../../engine/log.ts';
import { Playout } from '../../../../engine/playout.ts';
import { seededRng } from '../../../../engine/rng.ts';
import { makeRuleset } from '../../../../engine/ruleset.ts';
import { crisisUnknown } from '../../game.ts';
import { teamsOf } from '../../public/board.ts';

const { standard } = crisisUnknown.bots;
const QUESTIONS = [{ topic: 'wants' }, { topic: 'opinion' }, { topic: 'attack' }];

/** The same sight, for a team that was dealt another's secret objectives in place of its own. */
function redealt(sight, playout) {
  const { view, seat, ask, optional, events, reference, people } = sight;
  const { board, offices } = playout.state;
  const { id, objectives } = view.team;
  const kind = board.nations.includes(id) ? board.nations : board.corporations;
  const other = playout.view(offices[kind[(kind.indexOf(id) + 1) % kind.length]].seats[0]).team;
  const secrets = other.objectives.filter((objective) => !objective.public);
  const dealt = secrets.map((objective) => ({ ...objective, team: id, rival: objective.rival && playout.person }));
  const team = { ...view.team, objectives: [...objectives.filter((objective) => objective.public), ...dealt] };
  return { seat, ask, optional, events, reference, people, view: { public: view.public, seat: view.seat, team } };
}

/** One careless and curious person among 15 autopilot teams. Returns what they saw, and each word beside its redealt twin. */
function played(person, seed) {
  const playout = new Playout(makeRuleset(crisisUnknown, { players: 56, settings: { rounds: 5 } }), seed);
  const { state, ruleset, log } = Object.assign(playout, { person });
  const people = state.offices[person].seats;
  const [agenda, rng, twins, seen] = [new Agenda(), seededRng(seed), [], new Map()];
  const events = (seat) => {
    const { read = 0, all = [] } = seen.get(seat) ?? {};
    all.push(...visibleEvents(log.slice(read), [seat]));
    seen.set(seat, { read: log.length, all });
    return all;
  };
  const watched = {
    choose(sight) {
      const move = standard.choose(sight, rng);
      if (move?.remark) twins.push([move, standard.choose(redealt(sight, playout), rng)]);
      return move;
    },
  };
  const careless = botOf(crisisUnknown, 'random');
  let asked = '';
  while (!playout.outcome()) {
    const decisions = playout.decisions();
    const decision = agenda.next(decisions);
    const desk = decisions.find(({ id }) => id.startsWith(`desk/${person}/`));
    if (decision.id.startsWith('ready') && state.board.phase === 'play' && asked !== desk.id) {
      asked = desk.id;
      const votes = state.board.council.motions.map(({ id }) => ({ topic: 'vote', motion: id }));
      for (const to of teamsOf(state.board)) {
        const action = { type: 'ask', to, question: rng.pick([...QUESTIONS, ...QUESTIONS, ...votes]) };
        if (!crisisUnknown.check(playout.ask(desk.id, people[0]), action, ruleset.reference))
          playout.act(people[0], action, desk.id);
      }
      continue;
    }
    const seat = botSeatFor(decision, []);
    const bot = people.includes(seat) ? careless : watched;
    const input = agenda.consult({ ruleset, state, log, events }, decision, { seat, bot, rng, people });
    if (input) playout.apply(input);
  }
  expect(playout.outcome().rounds).toBe(5);
  return { events: events(people[0]), twins, ruleset };
}

describe.each([
  ['eu', 1],
  ['cube', 2],
])('over a whole game as %s', (person, seed) => {
  const { events, twins, ruleset } = played(person, seed);

  test('a person hears from the autopilots, and never more than a few times in a phase', () => {
    const counts = [];
    for (const event of events) {
      if (event.type === 'phase') counts.push(0);
      if (event.type === 'said' && event.to === person && !event.answer) counts[counts.length - 1]++;
    }
    expect(Math.max(...counts)).toBeLessThanOrEqual(4);
    expect(counts.filter((remarks) => remarks > 0).length).toBeGreaterThan(2);
  });

  test('a team would say the same with other secret objectives, or else that it has its reasons', () => {
    expect(twins.length).toBeGreaterThan(50);
    for (const [move, twin] of twins) {
      const isReticent = [move, twin].some((one) => one?.remark.reason?.id === 'own-reasons');
      const words = (one) => (isReticent ? { ...one, remark: { ...one?.remark, reason: null } } : one);
      expect(words(twin)).toEqual(words(move));
    }
  });

  test('all that is said is a finished quotation', () => {
    for (const event of events.filter(({ type }) => type === 'said'))
      expect(crisisUnknown.narrate(event, ruleset)).toMatch(/^[^{}]+ tells [^{}]+: “[A-Z‘][^{}]+[.?…]”$/);
  });
});
