import { at } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import type { BuildingId } from '../public/cards.ts';
import type { Resource } from '../public/resources.ts';
import type { Action, Ask, Attempt, PlayAsk } from '../public/types.ts';
import type { Held } from './scene.ts';

/** What the player has chosen in a sheet. What the sheet only proposes is not here. */
export interface Choices {
  pay?: Resource[];
  /** For passing a Traitor on, which has a price of its own. */
  payToPass?: Resource[];
  way?: 'expel' | 'pass-on';
  take?: Resource[];
  /** The Citizens to send to the Villa, by their places in hand. */
  places?: number[];
  first?: Resource;
  using?: BuildingId | undefined;
  second?: Partial<Attempt> & { rival: Seat };
}

/** Nothing until each attempt has its resource. */
export function commandeering(rival: Seat, { first, using, second }: Choices): Action | undefined {
  if (!first) return undefined;
  const attempt = { rival, resource: first };
  if (!using) return { type: 'commandeer', attempts: [attempt] };
  if (!second?.resource) return undefined;
  return { type: 'commandeer', attempts: [attempt, { rival: second.rival, resource: second.resource }], using };
}

export function recycling({ citizens, recruits }: PlayAsk, places: readonly number[]): Action {
  return { type: 'recycle', citizens: places.map((place) => at([...citizens, ...recruits], place)) };
}

/** The move that the player's own choices make, legal or not. A sheet that has only been opened makes none. */
export function chosenMove({ focus, choices }: Held, ask: Ask): Action | undefined {
  if (ask.type === 'resource' && focus.type === 'faction') return commandeering(focus.seat, choices);
  if (ask.type !== 'play') return undefined;
  const { pay, way, take, places } = choices;
  switch (focus.type) {
    case 'building':
      return places ? recycling(ask, places) : pay && { type: 'build', building: focus.id, pay };
    case 'citizen':
      return take?.length ? { type: 'play', citizen: focus.id, take } : undefined;
    case 'recruit':
      return pay && { type: 'recruit', pay };
    case 'traitor':
      return way === 'pass-on' ? undefined : pay && { type: 'expel', traitor: focus.position, pay };
    default:
      return undefined;
  }
}
