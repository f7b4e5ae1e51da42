import { count } from '../../../engine/lists.ts';
import { capitalised, plural } from '../../../engine/words.ts';
import { hasEnded, phaseOf } from '../phases.ts';
import type { Action, Ask } from './actions.ts';
import type { Board } from './board.ts';
import { referenceFor } from './cities.ts';
import { corePublic } from './core.ts';
import type { Event } from './events.ts';
import type { AskRules, Headline, PublicModule } from './module.ts';
import { type Names, namesIn } from './names.ts';
import type { Reference } from './reference.ts';
import type { Say } from './say.ts';
export const NO_ANSWER = 'That does not answer this decision.';

/** What a set of modules allows and tells, each answering for its own asks, errands, rulings and events. */
export function publicRulesOf(listed: readonly PublicModule[]): PublicRules {
  const modules = [...listed, corePublic] as AnyModule[];
  const table = <Key extends keyof AnyModule>(key: Key): NonNullable<AnyModule[Key]> =>
    Object.assign({}, ...modules.map((module) => module[key]));
  const [asks, errands, rulings] = [table('asks'), table('errands'), table('rulings')];
  const [narration, headlines] = [table('narration'), table('headlines')];

  const checkOf = (ask: Ask, { type }: Action): AnyCheck | undefined => {
    if (ask.type === 'desk') return errands[type];
    if (ask.type === 'console') {
      const tooLate = hasEnded(ask) && type !== 'announce' && type !== 'pull';
      return tooLate && rulings[type] ? () => 'The objectives have been tallied.' : rulings[type];
    }
    const rules = asks[ask.type];
    return rules?.answers.includes(type) ? (rules.check ?? (() => undefined)) : undefined;
  };

  const leftIn = (ask: Ask, board: Board, say: Say): (string | false)[] => {
    if (ask.type !== 'desk') return asks[ask.type]?.unspent?.(ask, board, say) ?? [];
    return phaseOf(board).inPlay ? modules.flatMap((module) => module.unspentAtDesk?.(ask, board, say) ?? []) : [];
  };

  return {
    check: (ask, action, reference, by) =>
      (checkOf(ask, action) ?? (() => NO_ANSWER))(ask, action, referenceFor(ask, reference), by),
    narrate(event, { reference }) {
      const sentence = narration[event.type]?.(event, namesIn(event, reference));
      return sentence && capitalised(sentence);
    },
    headlineOf: (event, reference, board) => headlines[event.type]?.(event, namesIn(event, reference), board),
    unspent(board, open, say) {
      const offers = count(open, ({ type }) => type === 'offer');
      return [
        ...open.flatMap((ask) => leftIn(ask, board, say)).filter((line) => line !== false),
        ...(offers > 0
          ? [`${plural(offers, 'offer')} to your team will ${board.daily ? 'go' : 'lapse'} unanswered.`]
          : []),
      ];
    },
  };
}

export interface PublicRules {
  check: AnyCheck;
  narrate(event: Event, narration: { reference: Reference }): string | undefined;
  headlineOf(event: Event, reference: Reference, board?: Board): Headline | undefined;
  /** What a player with these asks would leave behind by saying that they are ready, a sentence for each. */
  unspent(board: Board, asks: readonly Ask[], say: Say): string[];
}

type AnyCheck = (ask: Ask, action: Action, reference: Reference, by?: string) => string | undefined;

/** A module's tables, as they are read by the type of an ask, an action or an event. */
interface AnyModule extends Pick<PublicModule, 'unspentAtDesk'> {
  asks: Partial<Record<Ask['type'], AskRules<Ask['type']>>>;
  errands?: Partial<Record<Action['type'], AnyCheck>>;
  rulings?: Partial<Record<Action['type'], AnyCheck>>;
  narration: Partial<Record<Event['type'], (event: Event, names: Names) => string | undefined>>;
  headlines?: Partial<Record<Event['type'], (event: Event, names: Names, board?: Board) => Headline | undefined>>;
}
