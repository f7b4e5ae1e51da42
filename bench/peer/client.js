import { applyPatch } from 'rfc6902';
import { io } from 'socket.io-client';
import { randomMove } from './partnerships.js';

/** Two seats at a new match. They speak the peer's protocol directly, which is lighter than its own client. */
export async function peerTable(server) {
  const { matchID } = await server.call('/games/partnerships/create', { body: { numPlayers: 2 } });
  const seats = [];
  for (const playerID of ['0', '1']) {
    const joined = await server.call(`/games/partnerships/${matchID}/join`, {
      body: { playerID, playerName: `P${playerID}` },
    });
    const socket = io(`${server.url}/partnerships`, { transports: ['websocket'], forceNew: true, reconnection: false });
    socket.emit('sync', matchID, playerID, joined.playerCredentials, 2);
    const { state } = await new Promise((resolve) => socket.once('sync', (_id, sync) => resolve(sync)));
    seats.push({ playerID, credentials: joined.playerCredentials, socket, state });
  }
  const tally = { moves: 0, bytes: 0 };
  const play = ({ playerID, credentials, socket, state }) =>
    new Promise((resolve) => {
      const see = (next) => {
        const { G, ctx, _stateID } = Object.assign(state, next);
        if (ctx.gameover) return resolve();
        if (ctx.currentPlayer !== playerID) return undefined;
        tally.moves++;
        const situation = { hand: G.hands[playerID], discards: G.discards.length, inspecting: G.inspecting };
        return socket.emit('update', randomMove(situation, playerID, credentials), _stateID, matchID, playerID);
      };
      socket.io.engine.on('data', (text) => {
        if (!text.includes('"matchData"')) tally.bytes += text.length;
      });
      socket.on('update', (_id, next) => see(next));
      socket.on('patch', (_id, _from, _to, patch) => {
        applyPatch(state, patch);
        see();
      });
      see();
    });
  return {
    play: () => Promise.all(seats.map(play)).then(() => tally),
    close: () => seats.map(({ socket }) => socket.close()),
  };
}
