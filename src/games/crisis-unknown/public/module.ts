import { capitalised } from '../../../engine/words.ts';
import { hasBegun } from '../phases.ts';
import type { ActionOf, Answers, Ask, AskOf, ConsoleAction, ConsoleAsk, DeskAction, DeskAsk } from './actions.ts';
import type { Board } from './board.ts';
import type { EventOf, Happening } from './events.ts';
import type { Names } from './names.ts';
import type { Reference } from './reference.ts';
import type { Say } from './say.ts';

/** Why an action is refused, in a player's words. */
type Check<Asked, Answer> = (ask: Asked, action: Answer, reference: Reference, by?: string) => string | undefined;

export interface AskRules<Type extends Ask['type']> {
  answers: readonly Answers[Type]['type'][];
  /** Without one, every answer is legal. */
  check?: Check<AskOf<Type>, Answers[Type]>;
  /** What a player who has this ask would leave behind by saying that they are ready, a sentence for each. */
  unspent?(ask: AskOf<Type>, board: Board, say: Say): (string | false)[];
}

/** How far a headline from the press can be trusted. */
export const PRESS_MARKS = ['verified', 'unverified', 'reply'] as const;
export type PressMark = (typeof PRESS_MARKS)[number];

export interface Headline {
  text: string;
  /** 3 stops the hall, 2 leads the news and 1 fills the ticker. */
  weight: 1 | 2 | 3;
  desk: 'world' | 'council' | 'war' | 'business' | 'science' | 'crisis' | PressMark;
}

/** The part of a module that a browser loads too: which moves are legal, and how its events are told. */
export interface PublicModule<Asked extends Ask = never, Happened extends Happening = never> {
  asks: { [Type in Asked['type']]: AskRules<Type> };
  /** The checks of what it adds to the team's desk and to the facilitator's console. */
  errands?: { [Type in DeskAction['type']]?: Check<DeskAsk, ActionOf<Type>> };
  rulings?: { [Type in ConsoleAction['type']]?: Check<ConsoleAsk, ActionOf<Type>> };
  /** What a team would leave at its desk by the end of Play. */
  unspentAtDesk?(ask: DeskAsk, board: Board, say: Say): (string | false)[];
  /** A sentence for the log, or nothing. Its first letter is made a capital. */
  narration: { [Type in Happened['type']]: (event: EventOf<Type>, names: Names) => string | undefined };
  /** Only a public event may make the news. The board is today's, for news that can be withdrawn. */
  headlines?: {
    [Type in Happened['type']]?: (event: EventOf<Type>, names: Names, board?: Board) => Headline | undefined;
  };
}

export function unless(fine: boolean, reason: string): string | undefined {
  return fine ? undefined : reason;
}

export function news(desk: Headline['desk'], weight: Headline['weight'], text: string): Headline {
  return { text: capitalised(text), weight, desk };
}

/** Most errands wait until the briefing is over. */
export function checkBegun(ask: DeskAsk): string | undefined {
  return unless(hasBegun(ask), 'Wait for the first round.');
}
