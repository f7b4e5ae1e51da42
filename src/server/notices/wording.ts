import { listed, plural } from '../../engine/words.ts';
import type { TableNotice } from '../../match/days/notices.ts';

/** More people than this are counted and not named, which also keeps a post well within every service's length. */
const MOST_NAMED = 8;
const HOUR_MS = 3_600_000;

/** Makes a name into text that a service will show as it is. */
export type Quote = (name: string) => string;

/** What a notice says to one person. Nothing, if they are looking or it is no news to them. */
export function wordsFor(person: number, notice: TableNotice, now: number): string | undefined {
  if (notice.people.find(({ id }) => id === person)?.looking !== false) return undefined;
  const due = dueWords(notice, now);
  const sentences = [
    ...newsOf(notice),
    notice.turn.includes(person) && `It is your turn${phaseWords(notice)}.${due}`,
    notice.last === person && `You are the last: everyone else is done.${due}`,
    notice.soon.includes(person) && `Your deadline is near.${due}`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** What it says to the whole table, which leaves out whoever is looking. */
export function wordsForTable(notice: TableNotice, now: number, quote: Quote): string | undefined {
  const due = dueWords(notice, now);
  const named = (ids: readonly (number | undefined)[]): string => {
    const names = notice.people.filter(({ id, looking }) => ids.includes(id) && !looking).map(({ name }) => name);
    return names.length > MOST_NAMED ? `${names.length} players` : listed(names.map(quote));
  };
  const [turn, last, soon] = [notice.turn, [notice.last], notice.soon].map(named);
  const sentences = [
    ...newsOf(notice),
    turn && `It is the turn of ${turn}${phaseWords(notice)}.${due}`,
    last && `Everyone is done but ${last}.${due}`,
    soon && `The deadline is near for ${soon}.${due}`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

function newsOf({ finished, results }: TableNotice): string[] {
  if (finished) return ['The game is over, and its results are out.'];
  return results === undefined ? [] : [`The results of round ${results} are out.`];
}

function phaseWords({ phase }: TableNotice): string {
  return phase ? `, in ${phase}` : '';
}

/** As a length of time, which is the same in every time zone. */
function dueWords({ endsAt }: TableNotice, now: number): string {
  if (endsAt === undefined) return '';
  const minutes = Math.max(1, Math.round((endsAt - now) / 60_000));
  const hours = Math.floor((minutes * 60_000) / HOUR_MS);
  const left =
    hours >= 72
      ? plural(Math.floor(hours / 24), 'day')
      : hours >= 2
        ? plural(hours, 'hour')
        : plural(minutes, 'minute');
  return ` Time left: ${left}.`;
}
