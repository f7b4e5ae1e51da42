import { at, count } from '../../../../engine/lists.ts';
import { allPhase } from '../../../../megagame/procedures.ts';
import type { Procedure } from '../../module.ts';
import { teamsOf } from '../../public/board.ts';
import { deskOf, newsroomsOf, pressOf } from './newsdesks.ts';
import { hasTypedWords, TIPS_A_PHASE } from './public/stories.ts';
import { report } from './removal.ts';

/** What any player may do alone, unknown even to their team. A tip makes no event, since a move's events name its mover. */
export const reading: Procedure<'reader'> = {
  open: (situation) =>
    situation.board.press
      ? situation.state.seating.map((_, seat) => allPhase(situation, 'reader', String(seat), [seat]))
      : [],
  ask(situation, subject) {
    const seat = Number(subject);
    const { seats, stories } = pressOf(situation);
    const { tipped, reports } = newsroomsOf(situation);
    const reported = reports.filter((one) => one.seats.includes(seat)).map(({ story }) => story);
    return {
      type: 'reader',
      roles: at(situation.state.seating, seat).roles,
      papers: [...seats.keys()].filter((paper) => seats[paper] !== seat),
      teams: teamsOf(situation.board),
      tipsLeft: TIPS_A_PHASE - count(tipped, (sender) => sender === seat),
      reportable: stories.filter((story) => hasTypedWords(story) && !reported.includes(story.id)).map(({ id }) => id),
    };
  },
  act(turn, subject, action) {
    const seat = Number(subject);
    if (action.type === 'report-story') {
      report(turn, seat, action.story);
      return;
    }
    const { paper, about, text, signed } = action;
    const from = signed ? { seat, team: at(turn.state.seating, seat).team } : null;
    const { tips, sources } = deskOf(turn, paper);
    tips.push({ round: turn.board.round, about, text, from });
    if (from && from.team in turn.board.teams && !sources.includes(from.team)) sources.push(from.team);
    newsroomsOf(turn).tipped.push(seat);
  },
};
