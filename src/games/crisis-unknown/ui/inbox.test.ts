import { expect, test } from 'vitest';
import { termsOf } from '../modules/trade/public/terms.ts';
import { change, hall, playable } from '../testing.ts';
import { inboxOf } from './inbox.ts';

const audit = {
  ...playable('Audit', [change('capital', '$corporation', -3)], { targets: ['corporation'] }),
  copies: 1,
};

/** What a team is told of whatever `happen` does. */
function toldOf(happen, team, phase = 'planning') {
  const game = hall({ phase, players: 28, edit: (scenario) => Object.assign(scenario, { events: [audit] }) });
  const events = () => game.events(game.seat(team));
  const since = events().length;
  happen(game);
  return inboxOf(team, events(), game.ruleset.reference, since);
}

test('the victim of a card is told who played it and what it cost, and nobody else is', () => {
  const play = (game) => game.do('star', { type: 'play-card', card: 'Audit', targets: { corporation: 'cube' } });
  expect(toldOf(play, 'cube')).toEqual([
    expect.stringMatching(/^Star.* plays “Audit” \(Cube Corp\)/),
    'Your Capital went down from 12 to 9 (Audit).',
  ]);
  expect([toldOf(play, 'star'), toldOf(play, 'eu')]).toEqual([[], []]);
});

test('what a team does to itself is no news to it', () => {
  const play = (game) => game.do('cube', { type: 'play-card', card: 'Audit', targets: { corporation: 'cube' } });
  expect(toldOf(play, 'cube')).toEqual([]);
});

test('a team is told of the cities that it won, and of nobody else’s', () => {
  const bid = (game) => game.plan('eu', { bids: [{ city: 'oslo', amount: 1 }] }).until('play');
  expect([toldOf(bid, 'eu'), toldOf(bid, 'usa')]).toEqual([['The European Union wins Oslo.'], []]);
});

test('nothing is dropped for being a phase or a round old, time-outs included', () => {
  const sleep = (game) => game.timeOut('eu', 'sheet').timeOut('eu', 'orders').until('planning', 2);
  expect(toldOf(sleep, 'eu').slice(0, 3)).toEqual([
    'The European Union makes no plan: 12 Government.',
    'Stability in the European Union rises from 0 to 8 (Government and Espionage).',
    'The European Union runs out of time to give orders, so its units hold their ground.',
  ]);
});

test('a refusal that comes with a counter-offer is told with it, as one piece of news', () => {
  const [card, capital] = [termsOf({ supportCards: 1 }), (amount) => termsOf({ capital: amount })];
  const haggle = (game) =>
    game.do('cube', { type: 'offer', to: 'eu', give: card, want: capital(2) }).do('eu', {
      type: 'answer',
      accept: false,
      reason: { id: 'too-cheap' },
      counter: { give: capital(1), want: card },
    });
  expect(toldOf(haggle, 'cube')).toEqual([
    expect.stringMatching(
      /declines .*“You ask too much.*” The European Union makes Cube Corp a counter-offer: 1 Capital/,
    ),
  ]);
});
