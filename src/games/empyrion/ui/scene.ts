import { createContext, useContext } from 'react';
import type { TableProps } from '../../../client/kit/contract.ts';
import { must } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import type { BuildingId, CitizenId, Content } from '../public/cards.ts';
import type { Resource } from '../public/resources.ts';
import type { Action, Ask, CitizenPlay, EmpyrionPublic, PlayAsk, PublicView, SeatView } from '../public/types.ts';
import type { Choices } from './chosen-move.ts';

/** A move that lacks only its rival. */
export type Aim =
  | { type: 'play'; citizen: CitizenId }
  | { type: 'exchange'; give: Resource }
  | { type: 'pass-on'; traitor: number; pay: Resource[] };

/** What the viewer has picked up. An aim lights up the rivals, and anything else opens a sheet. */
export type Focus =
  | { type: 'aim'; aim: Aim }
  | { type: 'faction'; seat: Seat }
  | { type: 'building'; id: BuildingId }
  | { type: 'citizen'; id: CitizenId; waiting: boolean }
  | { type: 'resource'; id: Resource }
  | { type: 'traitor'; position: number }
  | { type: 'demolish'; plays: CitizenPlay[] }
  | { type: 'gather' | 'recruit' | 'resource-discards' | 'citizen-discards' | 'standing' | 'end' };

/** What is picked up, with what has been chosen so far in its sheet. */
export interface Held {
  focus: Focus;
  choices: Choices;
}

export interface Scene extends TableProps<EmpyrionPublic> {
  table: PublicView;
  own: SeatView | undefined;
  content: Content;
  /** What the game is waiting for this viewer to answer. */
  ask: Ask | undefined;
  /** The same, if it is their Play Phase. */
  playing: PlayAsk | undefined;
  focus: Focus | undefined;
  choices: Choices;
  /** Whether the move in the open sheet is played if time runs out. */
  playedAtDeadline: boolean;
  choose<Name extends keyof Choices>(name: Name, value: Choices[Name]): void;
  pickUp(focus: Focus | undefined): void;
  answer(action: Action): void;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  return must(useContext(SceneContext), 'scene');
}

/** Like `useState`, for a choice in a sheet. It lasts for as long as the piece is held, on any device. */
export function useChoice<Name extends keyof Choices>(
  name: Name,
  initial: NonNullable<Choices[Name]>,
): [NonNullable<Choices[Name]>, (value: Choices[Name]) => void] {
  const { choices, choose } = useScene();
  return [choices[name] ?? initial, (value) => choose(name, value)];
}

/** Why something that belongs to the Play Phase cannot be done now. */
export function playObstacle(
  { ask, own, table }: Scene,
  obstacle: (ask: PlayAsk) => string | undefined,
): string | undefined {
  if (ask?.type === 'play') return obstacle(ask);
  if (!own) return 'You are watching this game.';
  if (table.step.type === 'over') return 'The game is over.';
  return ask?.type === 'resource' ? 'First gather or commandeer.' : 'That must wait for your Play Phase.';
}
