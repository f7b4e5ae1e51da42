import { expect, test } from 'vitest';
import { seededRng } from '../../src/engine/rng.ts';
import { games } from '../../src/games/index.ts';
import { openHall } from '../support/browser.ts';
import { CarelessPlayer } from '../support/careless.ts';
import { Script } from '../support/http.ts';
import { everyNth, sample } from '../support/sample.ts';
import { Device } from '../support/socket.ts';

/** `npm run test:careless` asks for more of both. */
const SEED = Number(process.env.CARELESS_SEED ?? 1);
const GESTURES = Number(process.env.CARELESS_GESTURES ?? sample(12, 18));
/** Left to itself it might never leave the first screen, so after this many gestures a legal move is made for it. */
const GESTURES_A_MOVE = 6;

/** One seat for each role that a game has, and its facilitator. */
const PARTS = games.flatMap((game) => {
  const players = Math.max(game.players.min, 2);
  const roles = (game.hall ? game.places(players, game.content) : [{}]).map(({ role }) => role);
  const seats = [...new Set(roles)].map((role) => ({
    game,
    players,
    as: role ?? 'a player',
    seats: [roles.indexOf(role)],
  }));
  return game.views.facilitator ? [...seats, { game, players, as: 'its facilitator', seats: [] }] : seats;
});

test.each(process.env.CARELESS_GESTURES ? PARTS : everyNth(5, PARTS))(
  'a careless player of $game.title, as $as, loses nothing by it',
  { timeout: 120_000 + GESTURES * 5000 },
  async ({ game, players, seats }) => {
    // A standing answer would race the script that finishes the game.
    const hall = await openHall({ seed: SEED, games: [{ ...game, standingAnswer: undefined }] });
    const options = seats.length > 0 ? {} : { facilitator: 'human' };
    const script = await Script.open(hall.server, { game: game.id, players, seats, options });
    const token = script.tokens[seats[0]] ?? script.hostToken;
    const rng = seededRng(SEED);
    const moveOn = async () => {
      const decision = (await script.read(token)).decisions.find(({ optional }) => !optional);
      const body = decision && {
        id: `${rng.int(2 ** 30)}`,
        decision: decision.id,
        action: rng.pick(decision.candidates),
      };
      if (body) await script.post('commands', token, body);
    };
    await moveOn();

    const page = await hall.deviceAt(script, { token }, undefined, { touch: true });
    const witness = await Device.at(script, token);
    const player = await CarelessPlayer.at(page, witness, SEED + (seats[0] ?? 0));
    for (let made = 1; made <= GESTURES && witness.parts.table.status === 'playing'; made++) {
      await player.gesture();
      if (made % GESTURES_A_MOVE === 0) await moveOn();
    }
    if (!game.hall) {
      await script.finish(rng.pick.bind(rng));
      await page.getByRole('link', { name: 'Replay' }).waitFor();
      for (let made = 0; made < GESTURES / 6; made++) await player.gesture();
    }
    if (process.env.CARELESS_GESTURES) console.log(game.id, seats, JSON.stringify(player.tally));
    expect(player.tally.doubleTaps).toBeGreaterThan(0);
  },
);
