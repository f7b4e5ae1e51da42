import { check as checkTable } from '../../../../partnerships/public/moves.ts';
import { narrate as narrateTable } from '../../../../partnerships/public/narrate.ts';
import { CORPORATION } from '../../../../partnerships/public/types.ts';
import type { Board } from '../../../public/board.ts';
import { find } from '../../../public/lookup.ts';
import { news, type PublicModule, unless } from '../../../public/module.ts';
import type { Names } from '../../../public/names.ts';
import { sayIn } from '../../../public/say.ts';
import type { Partners, PartnershipsAsk, PartnershipsEvent } from './types.ts';

const waiting = (_ask: PartnershipsAsk, { daily }: Board): string[] => [
  `Your partner is waiting for you at Partnerships.${daily ? ' A stand-in will play the turns that you leave.' : ''}`,
];

export const partnershipsPublic: PublicModule<PartnershipsAsk, PartnershipsEvent> = {
  asks: {
    partner: {
      answers: ['pick'],
      check({ partners }, { pick }, reference) {
        const say = sayIn(reference);
        const { projects } = reference;
        if (pick === null) return undefined;
        if (!partners.includes(pick.partner)) return say`A nation pairs with a corporation that is in the game.`;
        return unless(pick.project === null || find(projects, pick.project) !== undefined, 'There is no such project.');
      },
    },
    project: {
      answers: ['project'],
      check: checkProject,
      unspent: waiting,
    },
    nomination: {
      answers: ['project'],
      check: checkProject,
      unspent: ({ named }) => [named === null && 'You have not named a project for your pair.'],
    },
    table: { answers: ['table'], check: ({ ask }, { move }) => checkTable(ask, move), unspent: waiting },
  },
  rulings: {
    'use-real-cards'({ tables }, action) {
      const isOnScreen = tables.some(({ pair, stage }) => pair === action.pair && stage === 'playing');
      return unless(isOnScreen, 'That pair has no game on screen. One is dealt once it has a project.');
    },
    'enter-result'({ tables }, { pair, won }) {
      if (!tables.some((table) => table.pair === pair)) return 'That pair has no result to enter.';
      return unless(!won || won[0] !== won[1], 'The two requirements always differ.');
    },
  },
  narration: {
    paired: (event, names) => `${both(event, names)} meet to negotiate.`,
    project: (event, names) =>
      `${both(event, names)} ${event.status === 'started' ? 'start work on' : 'complete'} ${names.the.project(event.project)}.`,
    table({ event, nation, corporation }, { the, reference }) {
      const name = (side: number): string => the.team(side === CORPORATION ? corporation : nation);
      return narrateTable(event, { name, reference });
    },
    negotiated: (event, names) => `${both(event, names)} ${event.won ? 'strike a deal' : 'fail to agree'}.`,
  },
  headlines: {
    project({ status, nation, corporation, project }, { the }) {
      if (status !== 'completed') return undefined;
      return news('science', 2, `${the.team(nation ?? corporation)} unveils ${the.project(project)}`);
    },
  },
};

function checkProject({ projects }: { projects: string[] }, { project }: { project: string }): string | undefined {
  return unless(projects.includes(project), 'That project is not open to your pair.');
}

function both({ nation, corporation }: Partners, { the }: Names): string {
  return `${the.team(nation)} and ${the.team(corporation)}`;
}
