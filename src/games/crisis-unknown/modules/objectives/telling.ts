import { listed, percent } from '../../../../engine/words.ts';
import { mentionsIn } from '../../public/mentions.ts';
import type { Names } from '../../public/names.ts';
import type { Aim } from '../../scenario/types.ts';
import type { ObjectiveView } from './public/types.ts';

const NEARLY = 2 / 3;
const PARTLY = 1 / 3;

/** An objective's sentence in the epilogue. One that is met in part is told as so much done. */
export function tellObjective({ met, missed }: Aim, objective: ObjectiveView, names: Names): string {
  const { title, completion } = objective;
  const done = percent(completion);
  if (objective.unscored) return `Whether it achieved “${title}” is for the players to say.`;
  if (completion === 1) return filledIn(met, objective, names);
  if (completion >= NEARLY) return `It came close in “${title}”, with ${done} of it done.`;
  if (completion >= PARTLY) return `It made real headway in “${title}”, and got ${done} of the way.`;
  const sentence = filledIn(missed, objective, names);
  return completion === 0 ? sentence : `${sentence} Still, it had made a start, with ${done} done.`;
}

/** A name is a team's own text, so it is never read as a pattern. */
function filledIn(text: string, { goal, rival }: ObjectiveView, names: Names): string {
  const tellers = { city: names.city, region: names.the.region, market: names.the.market };
  const places = mentionsIn(goal).flatMap(({ kind, word }) =>
    kind === 'city' || kind === 'region' || kind === 'market' ? tellers[kind](word) : [],
  );
  return text.replace(/\{(places|rival)\}/g, (_, word) => {
    if (word === 'places') return listed([...new Set(places)]) || 'the world';
    return rival ? names.the.team(rival) : 'its rivals';
  });
}
