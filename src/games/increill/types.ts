import type { Context } from '../../engine/game.ts';
import type { Content, Expedition, IncreillPublic } from './public/types.ts';

export interface Increill extends IncreillPublic {
  content: Content;
  state: Expedition;
}

export type ExpeditionContext = Context<Increill>;
