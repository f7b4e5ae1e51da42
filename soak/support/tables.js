import { credentialsOf } from '../../dist/match/access.js';
import { ORGANISER_ID } from '../../dist/match/people/people.js';

/** A started match with a person in every seat. */
export async function openTable(registry, game) {
  const { id, code, hostToken } = await registry.create({ game: game.id, options: { pace: 'instant' } });
  const table = await registry.get(id);
  const tokens = [];
  while (tokens.length < game.players.usual) tokens.push((await table.join({ code, name: `P${tokens.length}` })).token);
  await table.command(credentialsOf([hostToken]), { command: { type: 'start' } });
  return { id, hostToken, tokens };
}

/** A legal move, or nothing once the game is over. */
export function nextMove(table, tokens, id) {
  for (const token of tokens) {
    const decision = table.read(credentialsOf([token])).decisions.find(({ optional }) => !optional);
    if (decision) return { token, request: { id, decision: decision.id, action: decision.candidates[0] } };
  }
  return undefined;
}

export function newName({ hostToken }, id) {
  return { token: hostToken, request: { id, command: { type: 'rename', person: ORGANISER_ID, name: `Host ${id}` } } };
}

export function send(table, { token, request }) {
  return table[request.command ? 'command' : 'move'](credentialsOf([token]), request);
}
