import { capitalised } from '../../../engine/words.ts';
import type { Event } from './events.ts';
import { find } from './lookup.ts';
import { namesIn } from './narrate.ts';
import type { Reference } from './reference.ts';

export interface Headline {
  text: string;
  /** 3 stops the hall, 2 leads the news and 1 fills the ticker. */
  weight: 1 | 2 | 3;
  desk: 'world' | 'council' | 'war' | 'business' | 'science' | 'crisis';
}

/** The news that an event makes, if it makes any. Only public events do. */
export function headlineOf(event: Event, reference: Reference): Headline | undefined {
  const names = namesIn(event, reference);
  const { city } = names;
  const { team, region } = names.the;
  const news = (desk: Headline['desk'], weight: Headline['weight'], text: string): Headline => ({
    text: capitalised(text),
    weight,
    desk,
  });
  switch (event.type) {
    case 'headline':
      return news('world', 2, event.text);
    case 'omen':
      return news('crisis', 2, event.text);
    case 'crisis':
      return news('crisis', 3, event.title);
    case 'outbreak':
      return news(
        'crisis',
        1,
        `Outbreak ${event.status === 'spread' ? 'reaches' : 'halted in'} ${event.regions.map(region).join(', ')}`,
      );
    case 'unrest':
      return news('world', event.level === 'upheaval' ? 3 : 2, `${names.team(event.nation)}: ${event.title}`);
    case 'city':
      if (!event.holder || !event.from) return undefined;
      return news('world', 1, `${city(event.city)} turns from ${team(event.from)} to ${team(event.holder)}`);
    case 'declared':
      return news('world', 2, `${team(event.team)} decides: ${event.title}`);
    case 'card':
      return news('world', 1, `${names.card(event.card)}: ${team(event.team)} makes its move`);
    case 'passed':
      return news('council', 2, `Security Council adopts “${event.title}”`);
    case 'pact':
      if (event.status !== 'allied' && event.status !== 'ending') return undefined;
      return news(
        'war',
        1,
        `${event.nations.map(team).join(' and ')} ${event.status === 'allied' ? 'sign a pact' : 'to part ways'}`,
      );
    case 'base':
      return news('war', 1, `${team(event.nation)} raises its flag over a new base in ${region(event.region)}`);
    case 'battle': {
      const victor = event.winner && event[event.winner].owners[0];
      return news(
        'war',
        2,
        `Fighting in ${region(event.region)}: ${victor ? `victory for ${team(victor)}` : 'no victor'}`,
      );
    }
    case 'occupation':
      return news(
        'war',
        2,
        event.status === 'began' ? `${city(event.city)} falls to ${team(event.nation)}` : `${city(event.city)} is free`,
      );
    case 'strike':
      return news('war', 3, `Nuclear strike on ${region(event.region)} by ${team(event.nation)}`);
    case 'bought': {
      const [ousted] = event.ousted;
      return ousted
        ? news('business', 1, `${team(event.corporation)} raids ${team(ousted)} in ${names.the.market(event.market)}`)
        : undefined;
    }
    case 'renamed':
      return news('business', 1, `${event.from} rebrands as ${event.to}`);
    case 'project':
      if (event.status !== 'completed') return undefined;
      return news(
        'science',
        2,
        `${team(event.nation ?? event.corporation)} unveils ${names.the.project(event.project)}`,
      );
    case 'operation':
      if (!reference.storylines.some(({ steps }) => find(steps, event.operation))) return undefined;
      return news('world', 2, `${event.title}: ${event.success ? 'success' : 'a setback'} for ${team(event.nation)}`);
    default:
      return undefined;
  }
}
