import { at } from '../../../engine/lists.ts';
import { listed } from '../../../engine/words.ts';
import { type Content, citizenOf } from '../public/cards.ts';
import { buildObstacle, citizenObstacle } from '../public/obstacles.ts';
import { costOf } from '../public/payment.ts';
import { RESOURCE_NAMES, sizeOf } from '../public/resources.ts';
import type { Action, PlayAsk } from '../public/types.ts';
import { noteOn } from './notes.ts';
import type { Scene } from './scene.ts';

/** Why a legal move is sure to do nothing. */
export function wasteIn(action: Action, scene: Scene): string | undefined {
  const { table, content, playing, name } = scene;
  if (action.type === 'commandeer') {
    // Wearing a Firewall down is a use for any demand.
    const vain = action.attempts.filter(
      ({ rival, resource }) => noteOn(scene, rival).most[resource] === 0 && at(table.factions, rival).charges === 0,
    );
    const lacks = vain.map(({ rival, resource }) => `${name(rival)} has no ${RESOURCE_NAMES[resource]}`);
    return lacks.length > 0 ? `You know that ${listed([...new Set(lacks)])}.` : undefined;
  }
  if (action.type !== 'play' || !playing) return undefined;
  const { effect } = citizenOf(content, action.citizen);
  if (effect.type === 'draw' && table.resourceDeck + sizeOf(table.resourceDiscards) === 0) {
    return 'No resource is left to draw.';
  }
  if (effect.type !== 'discount') return undefined;
  const cheaper = { ...playing, discount: playing.discount + effect.cards };
  const helps = content.buildings.some(
    (building) => costOf(building, playing.discount).misc > 0 && !buildObstacle(cheaper, building.id, content),
  );
  return helps ? undefined : 'It saves nothing on any building that you can pay for, and lasts only this turn.';
}

/** What ending the turn would plainly leave unspent: Influence that is in reach, or a discount that can be used. */
export function leftUnspent(ask: PlayAsk, content: Content): string | undefined {
  const affordable = content.buildings.filter(({ id }) => !buildObstacle(ask, id, content));
  const gains = [
    ...affordable.filter(({ influence }) => influence > 0),
    ...content.citizens.filter(({ id, effect }) => effect.type === 'influence' && !citizenObstacle(ask, id, content)),
  ].map(({ name }) => name);
  if (gains.length > 0) return `You could still gain Influence from your ${listed(gains, 'or')}.`;
  if (ask.discount === 0 || affordable.length === 0) return undefined;
  return `Your discount of ${ask.discount} Misc. lasts only this turn, and you can pay for your ${at(affordable, 0).name}.`;
}
