import { expect, test } from 'vitest';
import { count, sum } from '../../../engine/lists.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { crisisUnknown } from '../game.ts';
import { report } from './index.ts';

test.each([false, true])(
  'when every move is a person’s, their figures add up to what each team did (over days: %s)',
  (daily) => {
    const ruleset = makeRuleset(crisisUnknown, { plan: { people: 19, minutes: 120 }, daily });
    const run = new BotGame(
      ruleset,
      ruleset.places.map(() => crisisUnknown.bots.standard),
      1,
    );
    const { playout } = run;
    const changes = [];
    for (let input = run.choose(); input; input = run.choose()) {
      const told = playout.log.length;
      playout.apply(input);
      const { actor: seat, decision, action } = input;
      const events = playout.log.slice(told).map(({ event }) => event);
      const teams = events.some(({ type }) => type === 'aid') && structuredClone(playout.state.board.teams);
      changes.push({
        stateAfter: () => ({ board: { teams } }),
        moves: input.type === 'act' ? [{ person: seat, seat, decision, action }] : [],
        covered: [],
        events,
      });
    }
    const { state, content } = playout;
    const credited = {};
    const sentences = [];
    report.credit(
      { changes, state, content },
      {
        add(person, column, amount) {
          const key = `${state.seating[person]?.team} ${column}`;
          credited[key] = (credited[key] ?? 0) + amount;
        },
        note: (_person, _round, text) => sentences.push(text),
      },
    );

    const events = changes.flatMap((change) => change.events);
    const deals = events.flatMap(({ type, offer }) => (type === 'offer' && offer.status === 'accepted' ? offer : []));
    for (const [team, { feats }] of Object.entries(state.board.teams)) {
      const votes = events.filter(({ type, nation }) => type === 'voted' && nation === team);
      expect(
        ['trades', 'kept', 'broken', 'votes', 'aid'].map((column) => credited[`${team} ${column}`] ?? 0),
        team,
      ).toEqual([
        count(deals, ({ from, to }) => from === team || to === team),
        count(state.judged, ({ by, kept }) => by === team && kept === true),
        count(state.judged, ({ by, kept }) => by === team && kept === false),
        sum(votes.map(({ from, to, cards }) => cards * (Number(to !== null) - Number(from !== null)))),
        feats.aid,
      ]);
    }
    const questions = report.questions({ changes, state, content });
    expect(questions.length).toBeGreaterThan(2);
    expect(JSON.stringify([sentences, questions])).not.toMatch(/undefined|NaN/);
  },
);
