import { capitalised, listed } from '../../../../../engine/words.ts';
import type { Board } from '../../../public/board.ts';
import { describeGoal } from '../../../public/describe-conditions.ts';
import type { Names } from '../../../public/names.ts';
import type { Say } from '../../../public/say.ts';
import type { TeamId, TeamKind } from '../../../public/terms.ts';
import { describeSheet } from '../../planning/public/sheet.ts';
import { describeGoods, describePledge } from '../../trade/public/terms.ts';
import type { Article, Expose, Leak, Secret, Story } from './types.ts';

/** Of an article, a tip or a reply. */
export const LONGEST_STORY = 160;
export const ARTICLES_A_PHASE = 2;
export const TIPS_A_PHASE = 2;
/** With no facilitator, reports from this many teams take typed words down. */
export const TEAMS_TO_REMOVE = 3;

/** The blows that an exposé deals at once, and those that each way of meeting it adds. */
export const BLOWS = { exposed: 1, 'owned-up': 1, 'no-comment': 2, disproved: 3 } as const;
/** A blow is 1 stability to a nation, and this much of its next income to a corporation. */
export const CAPITAL_A_BLOW = 2;

export function describeCost(kind: TeamKind, cause: keyof typeof BLOWS, say: Say): string {
  return kind === 'nation' ? say`${BLOWS[cause]} stability` : say`${BLOWS[cause] * CAPITAL_A_BLOW} Capital`;
}

/** The stories that have not been pulled, oldest first. */
export function inPrint({ press }: Board): (Article | Expose)[] {
  return (press?.stories ?? []).filter((story) => story.kind !== 'pulled');
}

export function exposesIn(board: Board): Expose[] {
  return inPrint(board).filter((story) => story.kind === 'expose');
}

/** The denial that the next exposé of a team would disprove. */
export function denialOf(board: Board, team: TeamId): Expose | undefined {
  return exposesIn(board).find(({ secret, answer }) => secret.team === team && answer === 'deny');
}

/** A leak keeps for the round after its own. */
export function isPrintable({ round, printed }: Leak, now: number): boolean {
  return !printed && round >= now - 1;
}

export function hasTypedWords(story: Story): boolean {
  return story.kind === 'article' || (story.kind === 'expose' && story.words !== '');
}

export function describeSecret(secret: Secret, names: Names): string {
  const team = names.the.team(secret.team);
  switch (secret.kind) {
    case 'sheet':
      return `The sheet of ${team} in round ${secret.round}: ${describeSheet(secret.sheet, names)}.`;
    case 'holdings':
      return `The books of ${team} in round ${secret.round}: ${listed(describeGoods(secret.goods, names)) || 'empty'}.`;
    case 'spying': {
      const means =
        secret.operation === null ? names.say`${secret.amount} Espionage` : `the operation “${secret.operation}”`;
      return `${capitalised(team)} aimed ${means} at ${names.the.team(secret.on)} in round ${secret.round}.`;
    }
    case 'promise':
      return `${capitalised(team)} promised ${names.the.team(secret.to)} ${describePledge(secret.pledge, names)} in round ${secret.round}, and broke its word.`;
    case 'objective':
      return `A secret objective of ${team} is “${secret.title}”. ${describeGoal(secret.goal, names, { self: secret.team })}`;
  }
}

const ANSWERS: Record<Expose['answer'], string> = {
  awaited: 'has not replied',
  silence: 'had no comment',
  'own-up': 'owns up',
  deny: 'denies it',
  disproved: 'denied it, and was later caught out',
};

/** A clause, as in "the United States owns up". */
export function describeAnswer({ secret, answer }: Expose, names: Names): string {
  return `${names.the.team(secret.team)} ${ANSWERS[answer]}`;
}

/** A story in one line, without a reply. */
export function gistOf(story: Article | Expose, names: Names): string {
  return story.kind === 'article' ? `“${story.text}”` : describeSecret(story.secret, names);
}
