import { angerAt, FURY } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import type { ModuleBot } from '../../../module.ts';
import { phaseOf } from '../../../phases.ts';
import type { Action } from '../../../public/actions.ts';
import { teamsOf } from '../../../public/board.ts';
import { ROLES } from '../../../roles.ts';
import { TIPS_A_PHASE } from '../public/stories.ts';
import { type ReaderAsk, STANCES } from '../public/types.ts';
import { chase } from './reporter.ts';

/** The share of rounds in which a team tips off the press, the share of tips that it signs, and of exposés that it denies. */
const TIPPING = 0.4;
const SIGNING = 0.6;
const DENYING = 0.35;

export const pressBot: ModuleBot = {
  newsroom: {
    candidates: ({ beats, leaks }) => [
      ...beats.map((team): Action => ({ type: 'dig', team })),
      ...leaks.map(({ leak }): Action => ({ type: 'expose', leak })),
      { type: 'run-story', text: 'Talks continue.' },
    ],
    chooseAlone: chase,
  },
  reader: {
    candidates: ({ papers, teams, reportable }, rng) => [
      ...papers.map(
        (paper): Action => ({ type: 'tip', paper, about: rng.pick(teams), text: '', signed: rng.int(2) === 0 }),
      ),
      ...reportable.slice(-1).map((story): Action => ({ type: 'report-story', story })),
    ],
    choose: tipOff,
    // Those who walk the hall are the ones who meet reporters.
    isIdle: ({ roles, tipsLeft }) =>
      tipsLeft < TIPS_A_PHASE ||
      !roles.some((role) => ROLES[role].decides.some((type) => type === 'operations' || type === 'lobby')),
    shared: true,
  },
  reply: {
    candidates: () => STANCES.map((stance) => ({ type: 'reply', stance, words: '' })),
    // A denial is safest when there is little time left to disprove it.
    choose: (mind) => ({
      type: 'reply',
      stance: mind.roundsLeft === 1 || mind.whim('deny') < DENYING ? 'deny' : 'own-up',
      words: '',
    }),
    shared: true,
  },
};

/** Sets a reporter on a rival or a foe, while there is still a beat to choose. */
function tipOff(mind: Mind, { papers }: ReaderAsk): Action | undefined {
  const rivals = teamsOf(mind.board).filter((team) => mind.isRival(team) || angerAt(mind, team) >= FURY);
  const about = rivals[Math.floor(mind.whim('tip about') * rivals.length)];
  const paper = papers[Math.floor(mind.whim('tip to') * papers.length)];
  if (phaseOf(mind.board).inPlay || mind.whim('tip') >= TIPPING || about === undefined || paper === undefined) {
    return undefined;
  }
  return { type: 'tip', paper, about, text: '', signed: mind.whim('sign') < SIGNING };
}
