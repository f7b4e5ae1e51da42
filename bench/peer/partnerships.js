// Partnerships as boardgame.io's documentation would have it written: Immer moves, a secret deck and a playerView.
import { createRequire } from 'node:module';

const { INVALID_MOVE } = createRequire(import.meta.url)('boardgame.io/core');

const BACKINGS = ['political', 'media', 'business', 'expert'];
const TACTICS = ['look', 'swap', 'inspect', 'exchange'];
const POSITIONS = [0, 1, 2, 3];
const BOTH = ['0', '1'];

const isPosition = (position) => POSITIONS.includes(position);
const tacticOf = (face) => face.split('-')[1];

function show(card, playerID) {
  if (!card.seenBy.includes(playerID)) card.seenBy.push(playerID);
  return card;
}

function put(cards, index, card) {
  const displaced = cards[index];
  cards[index] = card;
  return displaced;
}

/** A move that discards a card with this tactic, and then has its effect. It needs the secrets, so the server runs it. */
function playing(tactic, isValid, effect) {
  const move = ({ G, playerID, events }, face, ...targets) => {
    const { hand } = G.players[playerID];
    const held = hand.findIndex((card) => card.face === face);
    if (G.inspecting !== null || held < 0 || tacticOf(face) !== tactic || !isValid(G, ...targets)) return INVALID_MOVE;
    hand.splice(held, 1);
    G.discards.push({ face, seenBy: [...BOTH] });
    effect(G, playerID, ...targets);
    return G.inspecting === null ? events.endTurn() : undefined;
  };
  return { move, client: false };
}

function answering(effect) {
  const move = ({ G, events }) => {
    if (G.inspecting === null) return INVALID_MOVE;
    effect(G);
    G.inspecting = null;
    return events.endTurn();
  };
  return { move, client: false };
}

export const partnerships = {
  name: 'partnerships',
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,

  setup({ random }) {
    const faces = BACKINGS.flatMap((backing) => TACTICS.map((tactic) => `${backing}-${tactic}`));
    const deck = random.Shuffle(faces).map((face) => ({ face, seenBy: [] }));
    const requirements = random.Shuffle(BACKINGS);
    const player = (id) => [id, { requirement: requirements[id], hand: [show(deck.pop(), id)] }];
    const players = Object.fromEntries(BOTH.map(player));
    return { players, negotiation: deck.splice(-4), deck, discards: [], inspecting: null, over: false };
  },

  playerView({ G, playerID }) {
    const faces = (cards) => cards.map((card) => (G.over || card.seenBy.includes(playerID) ? card.face : null));
    return {
      requirement: G.players[playerID]?.requirement,
      hands: BOTH.map((id) => faces(G.players[id].hand)),
      negotiation: faces(G.negotiation),
      discards: faces(G.discards),
      deck: G.deck.length,
      inspecting: G.inspecting,
    };
  },

  turn: {
    onBegin({ G, ctx }) {
      G.players[ctx.currentPlayer].hand.push(show(G.deck.pop(), ctx.currentPlayer));
    },
    onEnd({ G }) {
      G.over = G.deck.length <= 1;
    },
  },

  moves: {
    look: playing(
      'look',
      (_G, first, second) => isPosition(first) && isPosition(second) && first !== second,
      (G, playerID, ...positions) => positions.map((position) => show(G.negotiation[position], playerID)),
    ),
    swap: playing(
      'swap',
      (_G, target) => target === 'deck' || isPosition(target),
      (G, playerID, target) => {
        const { hand } = G.players[playerID];
        const [pile, index] = target === 'deck' ? [G.deck, G.deck.length - 1] : [G.negotiation, target];
        hand[0] = show(put(pile, index, hand[0]), playerID);
      },
    ),
    inspect: playing(
      'inspect',
      (_G, position) => isPosition(position),
      (G, playerID, position) => {
        show(G.negotiation[position], playerID);
        G.inspecting = position;
      },
    ),
    exchange: playing(
      'exchange',
      (G, position, discard) => isPosition(position) && discard >= 0 && discard <= G.discards.length,
      (G, _playerID, position, discard) => {
        G.discards[discard] = put(G.negotiation, position, G.discards[discard]);
      },
    ),
    keep: answering(() => {}),
    replace: answering((G) => G.discards.push(put(G.negotiation, G.inspecting, G.deck.pop()))),
  },

  endIf({ G }) {
    if (!G.over) return undefined;
    const met = ({ requirement }) => G.negotiation.filter(({ face }) => face.startsWith(requirement)).length === 2;
    return { won: Object.values(G.players).every(met) };
  },
};

/** An even pick among the legal moves, as the action that a client sends. */
export function randomMove({ hand, discards, inspecting }, playerID, credentials) {
  const moves = inspecting === null ? hand.flatMap((face) => playsOf(face, discards)) : [['keep'], ['replace']];
  const [type, ...args] = moves[Math.floor(Math.random() * moves.length)];
  return { type: 'MAKE_MOVE', payload: { type, args, playerID, credentials } };
}

function playsOf(face, discards) {
  const tactic = tacticOf(face);
  const plays = tactic === 'swap' ? [[tactic, face, 'deck']] : [];
  for (const position of POSITIONS) {
    if (tactic === 'swap' || tactic === 'inspect') plays.push([tactic, face, position]);
    else {
      const others = tactic === 'look' ? position : discards + 1;
      for (let other = 0; other < others; other++) plays.push([tactic, face, position, other]);
    }
  }
  return plays;
}
