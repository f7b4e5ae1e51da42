import { at, range } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { ask, decider } from './ask.ts';
import { build, exchange, recycle } from './buildings.ts';
import { expelTraitor, passTraitor, playCitizen, recruit } from './citizens.ts';
import { drawResources, pickAtRandom } from './decks.ts';
import { gain } from './hands.ts';
import { standingAnswer } from './public/candidates.ts';
import { CITIZENS_DEALT, duelAt, RESOURCES_DEALT } from './public/cards.ts';
import { influenceOf } from './public/influence.ts';
import { stockOf } from './public/resources.ts';
import type { Action, Ending } from './public/types.ts';
import { activeFaction, type Faction, noProgress, type State, type TableContext, wholeDeck } from './table.ts';
import { commandeer, react, seize } from './threats.ts';

export function deal(players: number, context: TableContext): State {
  const resourceDeck = context.rng('resources').shuffle(wholeDeck(context.content.resources));
  const citizenDeck = context.rng('citizens').shuffle(wholeDeck(context.content.citizens));
  const factions = range(players).map((seat) => {
    const faction = newFaction(players);
    const resources = resourceDeck.splice(-RESOURCES_DEALT).sort();
    const citizens = citizenDeck.splice(-CITIZENS_DEALT);
    gain(faction, resources, 'none');
    faction.citizens.push(...citizens);
    context.emit({ type: 'dealt', seat, resources, citizens }, { to: [seat], others: { type: 'dealt', seat } });
    return faction;
  });
  const first = context.rng('first').int(players);
  context.emit({ type: 'turn', seat: first, round: 1 });
  return {
    round: 1,
    first,
    active: first,
    moves: 0,
    reactions: 0,
    step: { type: 'resource' },
    progress: noProgress(),
    factions,
    resourceDeck,
    resourceDiscards: stockOf(),
    citizenDeck,
    citizenDiscards: [],
  };
}

export function newFaction(players: number): Faction {
  return {
    resources: stockOf(),
    citizens: [],
    recruits: [],
    buildings: [],
    charges: 0,
    renown: 0,
    traitors: [],
    doubledIn: null,
    standing: 'ask',
    note: { least: stockOf(), most: stockOf() },
    privateNotes: range(players).map(() => null),
  };
}

/** A player's action, which has passed `check`. */
export function act(table: State, seat: Seat, action: Action, context: TableContext): void {
  if (action.type === 'standing') {
    at(table.factions, seat).standing = action.answer;
    return;
  }
  table.moves++;
  move(table, action, context);
  if (influenceOf(activeFaction(table), context.content) >= context.content.influenceToWin)
    finish(table, 'influence', context);
}

/** A late reaction is the standing answer, or lets the move through. A late turn gathers one card and ends. */
export function timeOut(table: State, context: TableContext): void {
  const { step } = table;
  const seat = decider(table);
  if (step.type === 'react') {
    act(table, seat, standingAnswer(ask(table, context.content)) ?? { type: 'allow' }, context);
    return;
  }
  context.emit({ type: 'timed-out', seat });
  if (step.type === 'resource') drawResources(table, table.active, 1, 'gather', context);
  if (step.type === 'inspect')
    seize(table, step.rival, pickAtRandom(at(table.factions, step.rival), 1, context), context);
  act(table, seat, { type: 'end' }, context);
}

function move(table: State, action: Exclude<Action, { type: 'standing' }>, context: TableContext): void {
  const { step } = table;
  table.step = { type: 'play' };
  if (action.type === 'gather') {
    if (action.cards === 2) activeFaction(table).doubledIn = table.round;
    drawResources(table, table.active, action.cards, action.cards === 2 ? 'propaganda' : 'gather', context);
  } else if (action.type === 'commandeer') commandeer(table, action, context);
  else if (action.type === 'build') build(table, action, context);
  else if (action.type === 'recruit') recruit(table, action, context);
  else if (action.type === 'play') playCitizen(table, action, context);
  else if (action.type === 'exchange') exchange(table, action, context);
  else if (action.type === 'recycle') recycle(table, action, context);
  else if (action.type === 'expel') expelTraitor(table, action, context);
  else if (action.type === 'pass-on') passTraitor(table, action, context);
  else if (action.type === 'end') endTurn(table, context);
  else if (action.type !== 'take' && step.type === 'react') react(table, step.threat, action, context);
  else if (action.type === 'take' && step.type === 'inspect') seize(table, step.rival, [action.resource], context);
}

function endTurn(table: State, context: TableContext): void {
  const { citizens, recruits } = activeFaction(table);
  citizens.push(...recruits.splice(0));
  table.progress = noProgress();
  const next = (table.active + 1) % table.factions.length;
  if (next === table.first) {
    if (table.round === context.content.roundLimit) {
      finish(table, 'round-limit', context);
      return;
    }
    table.round++;
  }
  table.active = next;
  table.step = { type: 'resource' };
  context.emit({ type: 'turn', seat: next, round: table.round });
  const { goingSecond, goingSecondRound } = duelAt(table.factions.length, context.content);
  if (goingSecond > 0 && table.round === goingSecondRound && next !== table.first) {
    drawResources(table, next, goingSecond, 'goingSecond', context);
  }
}

/** A Traitor that is on its way to a rival when the game is won goes no further. */
function finish(table: State, ending: Ending, context: TableContext): void {
  const { step } = table;
  if (step.type === 'react' && step.threat.type !== 'commandeer') table.citizenDiscards.push(step.threat.citizen);
  const scores = table.factions.map((faction) => influenceOf(faction, context.content));
  const influence = Math.max(...scores);
  const winners = range(scores.length).filter((seat) => scores[seat] === influence);
  table.step = { type: 'over', ending, winners };
  context.emit({ type: 'ended', ending, winners: [...winners], influence });
}
