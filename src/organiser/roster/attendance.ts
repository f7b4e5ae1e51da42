/** Which rows of a list are people who are coming. */
import { count } from '../../engine/lists.ts';
import { quoted, wordsOf } from '../files/text.ts';
import { ABSENCE } from './headings.ts';

/** A sum under the list, or a rule drawn across it. */
const SUM =
  /^((sub ?|grand )?totals?( \p{L}+)?:? ?\d*|\d+ (players|people|attendees|students)( in all| total)?|[-=_`:]{3,}(csv)?)$/iu;
/** What gradebooks, forms and ticket sites put where a name would be. */
const NOBODY =
  /^(points( possible)?|possible points|max(imum)? (points|score|grade)|(due )?date|(class|overall|course|group) average|average|mean|median|tb[acd]|reserved|vacant|(open|empty) seat|student test|test (student|user)|(demo|sample|preview) (student|user)|.*previewuser.*|importid .*|(info requested ?)+|(generated|exported|downloaded|printed) (on|at|by|from) .*|page \d+( of \d+)?)$/;

const AWAY =
  /\b(cancell?(ed|ation)|cancel|(?<!(partially|partly|part|not|non) )refund(ed)?|void(ed)?|deleted|transferred|expired|abandoned|declined?|rejected|denied|wait ?list(ed)?|waiting|standby|withdrawn?|withdrew|dropped|drop ?out|unenrolled|inactive|suspended|removed|no show|absent|unavailable|unable|regrets?|invited|pending approval|(not|no longer) (be )?(attending|attend|going|coming|approved|available|playing|enrolled)|(cant|cannot|wont) (come|attend|make|be there))\b/;
const NOT_PLAYING =
  /\b(teacher|instructor|professor|ta|teaching assistant|observer|designer|grader|spectator|facilitator|umpire|donation|parking|add on|merchandise)\b|^control( team)?$/;
const PRESENT =
  /^(yes|y|true|1|x|ok|attending|going|coming|confirmed|approved|accepted|registered|paid|complete|completed|valid|active|enrolled|checked in)\b/;
const NO =
  /^(no|n|false|0|nope|nein|non)$|^(unfortunately|sadly|afraid) no|^(no|sorry) (thanks|thank|sorry|i|not|no)\b/;
const UNSURE =
  /\b(maybe|tentative|perhaps|unsure|not sure|interested|pending|no (response|reply|answer)|not (yet )?responded|unconfirmed)\b/;
const COURSE_ROLE =
  /^(student|learner|teacher|non editing teacher|instructor|ta|teaching assistant|observer|designer|member|organi[sz]er|co organi[sz]er|host|attendee|participant|player)$/;

export function isSum(name: string): boolean {
  return SUM.test(name);
}

export function isNobody(name: string): boolean {
  return /^[-–—?]+$/.test(name) || NOBODY.test(wordsOf(name));
}

/** As in "Ada (cancelled)". */
export function isStruckOff(name: string): boolean {
  return ABSENCE.test(wordsOf(/(?:[([]| [-–] ).*/.exec(name)?.[0] ?? ''));
}

/** Whether a remark in a column that is not read suggests that someone is not coming. */
export function hintsAtAbsence(cell: string): boolean {
  return cell.length > 5 && ABSENCE.test(cell.slice(0, 100).toLowerCase());
}

/** Whether cells under any heading, or none, say who is coming. */
export function areStatuses(cells: readonly string[]): boolean {
  const short = cells.map(wordsOf).filter((words) => words.split(' ').length <= 3);
  const known = count(short, (words) => AWAY.test(words) || PRESENT.test(words));
  return short.some((words) => ABSENCE.test(words)) && known * 2 >= cells.length;
}

/** In a course or a club, "Role" tells students from staff. */
export function areCourseRoles(cells: readonly string[]): boolean {
  return count(cells, (cell) => COURSE_ROLE.test(wordsOf(cell))) * 2 > cells.length;
}

export interface Status {
  coming: 'no' | 'maybe';
  /** As the list puts it. */
  reason: string;
}

/** Nothing, if they are coming. */
export function statusIn(heading: string, cell: string): Status | undefined {
  const [asked, words] = [wordsOf(heading.slice(0, 300)), wordsOf(cell.slice(0, 300))];
  const reason = heading ? `${quoted(heading)} is ${quoted(cell)}` : quoted(cell);
  if (ABSENCE.test(asked) && !/\b(or|status)\b/.test(asked)) {
    const ticked = PRESENT.test(words) || /[✓✔]/.test(cell) || AWAY.test(words) || /[1-9]/.test(words);
    return ticked && !/^(no|not)\b/.test(words) ? { coming: 'no', reason } : undefined;
  }
  if (/^yes\b/.test(words)) return undefined;
  // A ticket may be called "Player, refundable" or "Teacher discount", and still be a player's.
  const notPlaying = NOT_PLAYING.test(words) && !/\b(player|discount|rate|student)\b/.test(words);
  if (AWAY.test(words) || NO.test(words) || /^[✗✘❌]/.test(cell) || notPlaying) return { coming: 'no', reason };
  return UNSURE.test(words) ? { coming: 'maybe', reason } : undefined;
}

/** How many people a cell counts, as in "2", "+1" or "Yes". */
export function headsIn(cell: string): number | undefined {
  const number = /^\+?(\d{1,3})(\.0+)?( \p{L}+)?$/u.exec(cell)?.[1];
  if (number) return Number(number);
  return /^(yes|y|true|one)$/i.test(cell) ? 1 : /^(n|false)$/i.test(cell) ? 0 : undefined;
}
