import { afterAll, describe, expect, test } from 'vitest';
import { Agenda } from '../src/bots/agenda.ts';
import { botOf, levelsOf, searches } from '../src/bots/levels.ts';
import { copy } from '../src/engine/json.ts';
import { range, sum } from '../src/engine/lists.ts';
import { Playout } from '../src/engine/playout.ts';
import { seededRng } from '../src/engine/rng.ts';
import { makeRuleset, viewOf } from '../src/engine/ruleset.ts';
import { goofspiel } from '../src/games/example/game.ts';
import { WorkingCopy } from '../src/match/state/working-copy.ts';
import { BotGame, MOST_MOVES } from '../src/sim/play.ts';
import { everyFixture } from './support/fixtures.ts';
import { staleAfter } from './support/memo.ts';
import { sample } from './support/sample.ts';

/** In iterations: enough for a bot to search, and few enough to keep the suite quick. */
const SMALL_BUDGET = 4;

/** Building every view of a hall is dear, so in each game only so many moves of each kind have their cache checked. */
const CACHE_CHECKS_A_KIND = sample(1, 4);

const text = JSON.stringify;
const viaJson = (value) => JSON.parse(text(value));

/** A fork of a game, with its own copy of the state, an empty log and randomness that every fork shares. */
const fork = (playout, state = playout.state) => new Playout(playout.ruleset, 7, copy(state));

/** A game as it stands, log and all, which later moves leave alone. */
const frozen = (playout) => Object.assign(fork(playout), { log: [...playout.log] });

/** Everything that one viewer is sent about a state. */
function sentTo(playout, viewer) {
  const decisions = playout.decisions();
  return text({
    view: playout.view(viewer),
    outcome: playout.outcome(),
    clocks: [...new Set(decisions.flatMap((decision) => decision.clock ?? []))].sort(),
    decisions: decisions
      .filter((decision) => decision.actors.includes(viewer))
      .map(({ id, optional, clock }) => ({ id, optional, clock, ask: playout.ask(id, viewer) })),
  });
}

function isLegal(playout, { decision, actor, action }) {
  const { game, reference } = playout.ruleset;
  const open = playout.decisions().some(({ id, actors }) => id === decision && actors.includes(actor));
  return open && !game.check(playout.ask(decision, actor), action, reference);
}

describe.each(everyFixture)('$id', ({ game, fixture }) => {
  describe.each(fixture.tables.map((table) => [text(table), table]))('%s', (_name, table) => {
    const ruleset = makeRuleset(game, table);
    const seats = range(ruleset.config.players);

    // Two games at least, so that both kinds of bot play.
    const seeds = range(sample(Math.max(2, Math.ceil(fixture.games / 2)), fixture.games));
    const games = [];
    const sideOf = (seat) => ruleset.places[seat]?.team?.id ?? seat;
    const onOneSide = (seat, other) => sideOf(seat) === sideOf(other);

    /**
     * A seeded game, by random and standard bots in turn: its moves, a sample of the positions that they were made in, and
     * its end. It is played once, for all the tests.
     */
    function gameOf(seed) {
      if (games[seed]) return games[seed];
      const content = text(ruleset.content);
      const bot = botOf(game, seed % 2 === 0 ? 'random' : 'standard');
      const run = new BotGame(
        ruleset,
        seats.map(() => bot),
        seed,
      );
      const [script, positions, rng] = [[], [], seededRng(seed)];
      for (let input = run.choose(); input && script.length < MOST_MOVES; input = run.choose()) {
        if (rng.int(fixture.stride ?? 1) === 0) positions.push([frozen(run.playout), copy(input)]);
        script.push(copy(input));
        run.playout.apply(input);
      }
      expect(script.length).toBeLessThan(MOST_MOVES);
      expect(text(ruleset.content)).toBe(content);
      games[seed] = { script, positions, end: run.playout };
      return games[seed];
    }

    afterAll(() => games.splice(0));

    /** Visits those positions, or one in so many of them, with the move about to be made. A visit must change neither. */
    function walk(visit, { oneIn = 1, finished = (_playout) => {} } = {}) {
      for (const seed of seeds) {
        const { positions, end } = gameOf(seed);
        const rng = seededRng(seed + 1);
        for (const [playout, input] of positions) if (rng.int(oneIn) === 0) visit(playout, input, rng);
        finished(end);
      }
    }

    test('its content is valid plain JSON, and each setting is in it', () => {
      expect(game.schemas.content.parse(viaJson(ruleset.content))).toEqual(ruleset.content);
      for (const { key } of game.settings) {
        expect(() => makeRuleset(game, { settings: { [key]: null } })).toThrow(/^Invalid settings/);
      }
    });

    test('games end, with a required decision until they do, and leave their content alone', () => {
      walk(
        (playout) => {
          expect(playout.outcome()).toBeUndefined();
          expect(playout.decisions().some((decision) => !decision.optional)).toBe(true);
          fixture.conserved(playout.state, ruleset.content);
        },
        {
          finished(playout) {
            const { shares, rounds } = playout.outcome();
            expect(playout.decisions()).toEqual([]);
            expect(shares).toHaveLength(seats.length);
            expect(shares.every((share) => share >= 0 && share <= 1)).toBe(true);
            expect(sum(shares) + rounds).toBeGreaterThan(0);
            fixture.conserved(playout.state, ruleset.content);
          },
        },
      );
    });

    test('a decision id is never reused, and a required decision closes when it is answered', () => {
      for (const seed of seeds) {
        const playout = new Playout(ruleset, seed);
        /** By id, the last move before which it was open, or NaN once it has been answered for good. */
        const lastOpen = new Map();
        const misused = [];
        for (const [move, input] of copy(gameOf(seed).script).entries()) {
          for (const { id, optional } of playout.decisions()) {
            if ((lastOpen.get(id) ?? move - 1) !== move - 1) misused.push(id);
            lastOpen.set(id, id === input.decision && !optional ? Number.NaN : move);
          }
          playout.apply(input);
        }
        expect(misused).toEqual([]);
      }
    });

    test('every candidate passes the schema and the check, and can be applied', () => {
      walk((playout, _input, rng) => {
        const decision = rng.pick(playout.decisions());
        const actor = rng.pick(decision.actors);
        const ask = viaJson(playout.ask(decision.id, actor));
        const candidates = game.candidates(ask, rng, ruleset.reference);
        if (!decision.optional) expect(candidates).not.toEqual([]);
        const refusals = candidates.map((action) =>
          game.check(ask, game.schemas.action.parse(action), ruleset.reference),
        );
        expect(refusals.filter(Boolean)).toEqual([]);
        if (candidates.length === 0) return;
        const twin = fork(playout);
        twin.act(actor, rng.pick(candidates), decision.id);
        fixture.conserved(twin.state, ruleset.content);
      });
    });

    test.runIf(game.asksAlike)('all the actors of a decision are asked the same', () => {
      walk((playout, _input, rng) => {
        const { id, actors } = rng.pick(playout.decisions());
        expect(new Set(actors.map((actor) => text(playout.ask(id, actor)))).size).toBe(1);
      });
    });

    test.runIf(game.branches)('a server that compares only what each move reached misses no change', () => {
      const { script, end } = gameOf(0);
      const [context, working] = [new Playout(ruleset, 0), new WorkingCopy(game.branches)];
      const after = (state, input) => working.edit(state, (own) => game.apply(own, copy(input), context)).state;
      expect(text(script.reduce(after, context.state))).toBe(text(end.state));
    });

    test.runIf(game.branches)('a cached view or ask is the same as a fresh one', () => {
      for (const seed of seeds) expect(firstStale(ruleset, seed, copy(gameOf(seed).script))).toBeUndefined();
    });

    test('every clock can expire, which closes it', () => {
      walk((playout, _input, rng) => {
        const clocks = playout.decisions().flatMap((decision) => decision.clock ?? []);
        if (clocks.length === 0) return;
        const clock = rng.pick([...new Set(clocks)]);
        expect(game.clockSeconds(playout.state, clock, ruleset.content)).toBeGreaterThanOrEqual(0);
        const twin = fork(playout);
        twin.apply({ type: 'expire', clock });
        expect(twin.decisions().map((decision) => decision.clock)).not.toContain(clock);
        expect(twin.decisions().some((decision) => !decision.optional)).toBe(twin.outcome() === undefined);
        fixture.conserved(twin.state, ruleset.content);
      });
    });

    test('a twin restored from JSON stays identical, and its events share nothing with its state', () => {
      walk((playout, input) => {
        const twin = fork(playout, viaJson(playout.state));
        const original = new Playout(ruleset, 7, structuredClone(playout.state));
        for (const side of [twin, original]) side.apply(viaJson(input));
        expect(viaJson(twin.state)).toEqual(viaJson(original.state));
        expect(text(twin.log)).toBe(text(original.log));
        const inState = objectsIn(original.state);
        expect([...objectsIn(original.log.map(({ event }) => event))].filter((part) => inState.has(part))).toEqual([]);
      });
    });

    test('what a viewer has not seen changes nothing that they are sent', () => {
      let disguised = 0;
      walk((playout, input, rng) => {
        const viewer = seats[rng.int(seats.length + 1)];
        const [real, twin] = [fork(playout), fork(playout)];
        fixture.disguise(twin.state, viewer, rng, ruleset.content);
        if (text(twin.state) !== text(real.state)) disguised++;
        expect(sentTo(twin, viewer)).toBe(sentTo(real, viewer));
        if (!isLegal(twin, input)) return;
        for (const side of [real, twin]) side.apply(copy(input));
        if (sentTo(twin, viewer) !== sentTo(real, viewer)) return;
        const told = (side) => side.events(viewer).filter((event) => !fixture.reveals?.(event));
        expect(told(twin)).toEqual(told(real));
      });
      expect(disguised > 0).toBe(!fixture.nothingHidden);
    });

    test.runIf(fixture.covert)('secret acts that leave the same view tell the same, succeed or fail', () => {
      let compared = 0;
      const visit = (playout, _input, rng) => {
        // A disguise also gives the other teams the means for acts that the bots seldom pay for.
        const viewer = seats[rng.int(seats.length + 1)];
        const start = fork(playout);
        fixture.disguise(start.state, viewer, rng, ruleset.content);
        const strangers = start.decisions().filter(({ actors }) => !actors.some((seat) => onOneSide(seat, viewer)));
        const kinds = new Map(rng.shuffle(strangers).map((decision) => [decision.id.split(/\W/)[0], decision]));
        for (const { id, actors } of kinds.values()) {
          const told = new Map();
          const acts = game.candidates(start.ask(id, actors[0]), rng, ruleset.reference).filter(fixture.covert);
          for (const [luck, action] of [...acts, ...acts].entries()) {
            const twin = new Playout(ruleset, luck, copy(start.state));
            twin.apply({ type: 'act', decision: id, actor: actors[0], action });
            const [view, events] = [text(twin.view(viewer)), text(twin.events(viewer))];
            if (told.has(view)) compared++;
            else told.set(view, events);
            expect(events).toBe(told.get(view));
          }
        }
      };
      walk(visit, { oneIn: 8 });
      expect(compared).toBeGreaterThan(0);
    });

    test.each(levelsOf(game))('the %s bot makes the same move whatever is hidden', (level) => {
      walk(
        (playout, input, rng) => {
          const decision = playout.decisions().find(({ id }) => id === input.decision);
          const disguised = copy(playout.state);
          fixture.disguise(disguised, input.actor, rng, ruleset.content);
          const move = (state) => {
            const player = { seat: input.actor, bot: botOf(game, level, SMALL_BUDGET), rng: seededRng(1), people: [] };
            return new Agenda().consult({ ruleset, state, log: playout.log }, decision, player);
          };
          expect(move(disguised)).toEqual(move(playout.state));
        },
        { oneIn: searches(game, level) || game.bots[level]?.labOnly ? 3 : 1 },
      );
    });

    test.runIf(fixture.sealed)('the order of sealed submissions does not matter', () => {
      let compared = 0;
      walk((playout, _input, rng) => {
        const moves = playout.decisions().flatMap((decision) => {
          if (!fixture.sealed(decision)) return [];
          const [actor] = decision.actors;
          const candidates = game.candidates(playout.ask(decision.id, actor), rng, ruleset.reference);
          return candidates.length > 0 ? [{ actor, id: decision.id, action: rng.pick(candidates) }] : [];
        });
        if (moves.length < 2) return;
        const [first, second] = [moves, rng.shuffle([...moves])].map((order) => {
          const twin = fork(playout);
          for (const { actor, action, id } of order) twin.act(actor, action, id);
          return viaJson(twin.state);
        });
        expect(second).toEqual(first);
        compared++;
      });
      expect(compared).toBeGreaterThan(0);
    });

    test.runIf(game.imagine)('an imagined state gives the view that it was imagined from', () => {
      walk((playout, _input, rng) => {
        const seat = rng.pick(seats);
        const view = viaJson(playout.view(seat));
        const imagined = game.imagine(copy(view), playout.events(seat), rng, ruleset.reference);
        expect(viaJson(viewOf(ruleset, imagined, seat))).toEqual(view);
        fixture.conserved(imagined, ruleset.content);
      });
    });

    test.runIf(game.advise)('every candidate can be given as advice', () => {
      const narration = { name: (seat) => `Player ${seat + 1}`, reference: ruleset.reference };
      walk((playout, { decision, actor }, rng) => {
        const ask = playout.ask(decision, actor);
        const advice = game
          .candidates(ask, rng, ruleset.reference)
          .map((action) => game.advise(action, ask, narration));
        expect(
          advice.filter((words) => !/^[A-Z].+\.$/.test(words) || /undefined|null|NaN|\[object/.test(words)),
        ).toEqual([]);
      });
    });

    test('every form of every event can be told', () => {
      const narration = { name: (seat) => `Player ${seat + 1}`, reference: ruleset.reference };
      const finished = ({ log }) => {
        const forms = log.flatMap(({ event, secret }) => [event, secret?.others ?? event]);
        const sentences = forms.flatMap((event) => game.narrate(viaJson(event), narration) ?? []);
        expect(sentences).not.toEqual([]);
        expect(sentences.filter((sentence) => /undefined|null|NaN|\[object/.test(sentence))).toEqual([]);
      };
      walk(() => {}, { finished });
    });
  });
});

test('a view that holds a branch of the state shows as stale', () => {
  const showing = (shown) => {
    const ruleset = makeRuleset({
      ...goofspiel,
      branches: ['count'],
      setup: (...inputs) => ({ ...goofspiel.setup(...inputs), count: { moves: 0 } }),
      apply(state, ...inputs) {
        goofspiel.apply(state, ...inputs);
        state.count.moves++;
      },
      views: { ...goofspiel.views, seat: (state, seat) => (seat === 0 ? shown(state) : null) },
    });
    const bots = ruleset.places.map(() => ({ choose: ({ ask }, rng) => goofspiel.candidates(ask, rng)[0] }));
    return firstStale(ruleset, 0, [new BotGame(ruleset, bots, 0).choose()])?.stale;
  };
  expect(showing(({ count }) => ({ moves: count.moves }))).toBeUndefined();
  expect(showing(({ count }) => ({ count }))).toEqual(['seat 0']);
});

/** Plays a script, and gives the first move that leaves a cache stale. Each kind is tried from all over the game. */
function firstStale(ruleset, seed, script) {
  const kinds = new Map();
  for (const input of seededRng(seed).shuffle([...script])) {
    const kind = `${input.decision.split(/\W/)[0].replace(/\d/g, '')} ${input.action?.type}`;
    kinds.set(kind, [input, ...(kinds.get(kind) ?? [])].slice(0, CACHE_CHECKS_A_KIND));
  }
  const checked = new Set([...kinds.values()].flat());
  const playout = new Playout(ruleset, seed);
  for (const input of script) {
    let stale = [];
    if (checked.has(input)) stale = staleAfter(playout, () => playout.apply(input));
    else playout.apply(input);
    if (stale.length > 0) return { input, stale };
  }
  return undefined;
}

function objectsIn(value, found = new Set()) {
  if (typeof value !== 'object' || value === null) return found;
  found.add(value);
  for (const item of Object.values(value)) objectsIn(item, found);
  return found;
}
