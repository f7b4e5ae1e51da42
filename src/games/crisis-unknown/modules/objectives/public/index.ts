import { hasBegun } from '../../../phases.ts';
import { find } from '../../../public/lookup.ts';
import { checkBegun, news, type PublicModule, unless } from '../../../public/module.ts';
import { inForce } from '../../../public/numbers.ts';
import type { ObjectivesEvent } from './types.ts';
export const objectivesPublic: PublicModule<never, ObjectivesEvent> = {
  asks: {},
  errands: {
    declare(ask, { objective, option }) {
      const isOpen = ask.choices.some((choice) => choice.objective === objective && choice.options.includes(option));
      return checkBegun(ask) ?? unless(isOpen, 'That choice is not open to your team.');
    },
    bet: ({ bets }, { on }) => unless(bets.includes(on), 'You have no bet to place on that team.'),
  },
  rulings: {
    judge: (ask, { objective }) =>
      unless(hasBegun(ask), 'Wait for the first round.') ??
      unless(find(ask.inWords ?? [], objective) !== undefined, 'Only an objective of words alone is ruled on.'),
  },
  unspentAtDesk({ team, bets, choices }, board) {
    const lastBets = bets.length > 0 && board.round >= inForce(board, 'lastBettingRound', team);
    return [
      lastBets && 'This is the last round in which your team can place its bet.',
      choices.length > 0 && board.round === board.rounds && 'Your team has a choice to declare, or it scores nothing.',
    ];
  },
  narration: {
    'objective-ruled': ({ team, title, percent, reason }, { the }) =>
      `A facilitator rules that ${the.team(team)} has met ${percent}% of “${title}”: ${reason}`,
    declared: ({ team, title }, { the }) => `${the.team(team)} declares its choice: ${title}.`,
    bet: ({ team, on }, { the }) => `${the.team(team)} bets on ${the.team(on)}.`,
  },
  headlines: { declared: ({ team, title }, { the }) => news('world', 2, `${the.team(team)} decides: ${title}`) },
};
