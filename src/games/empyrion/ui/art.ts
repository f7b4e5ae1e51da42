import brain from 'glyph:artificial-intelligence';
import star from 'glyph:barbed-star';
import knuckles from 'glyph:brass-knuckles';
import crate from 'glyph:cargo-crate';
import dagger from 'glyph:cloak-dagger';
import masks from 'glyph:drama-masks';
import shield from 'glyph:energy-shield';
import firewall from 'glyph:firewall';
import hammer from 'glyph:gear-hammer';
import temple from 'glyph:greek-temple';
import hood from 'glyph:hood';
import peach from 'glyph:peach';
import lightning from 'glyph:power-lightning';
import processor from 'glyph:processor';
import speaker from 'glyph:public-speaker';
import tower from 'glyph:radio-tower';
import cart from 'glyph:shopping-cart';
import skull from 'glyph:skull-bolt';
import spy from 'glyph:spy';
import bomb from 'glyph:time-bomb';
import coins from 'glyph:two-coins';
import type { CSSProperties } from 'react';
import type { Seat } from '../../../engine/types.ts';
import type { BuildingId, Effect } from '../public/cards.ts';
import type { Resource } from '../public/resources.ts';

export const RESOURCE_ART: Record<Resource, string> = {
  food: peach,
  power: lightning,
  culture: masks,
  currency: coins,
  information: processor,
};

export const BUILDING_ART: Record<BuildingId, string> = {
  firewall,
  eric: brain,
  propaganda: tower,
  marketplace: cart,
  villa: temple,
};

export const SEAT_COLOURS = ['em-blue', 'em-pink', 'em-gold', 'good', 'em-violet', 'em-orange'].map(
  (hue) => `var(--${hue})`,
);

export const seatStyle = (seat: Seat): CSSProperties => ({ '--hue': SEAT_COLOURS[seat] }) as CSSProperties;

interface Portrait {
  picture: string;
  calling: 'influence' | 'defence' | 'supply' | 'attack';
}

const PORTRAITS: Record<Effect['type'], Portrait> = {
  influence: { picture: speaker, calling: 'influence' },
  block: { picture: shield, calling: 'defence' },
  draw: { picture: crate, calling: 'supply' },
  salvage: { picture: hood, calling: 'supply' },
  discount: { picture: hammer, calling: 'supply' },
  seize: { picture: knuckles, calling: 'attack' },
  inspect: { picture: spy, calling: 'attack' },
  destroy: { picture: bomb, calling: 'attack' },
  betray: { picture: dagger, calling: 'attack' },
};

/** By what a Citizen does, so that a scenario's new ones have a face too. */
export function portraitOf(effect: Effect): Portrait {
  if (effect.type === 'influence' && effect.onlyBehind) return { ...PORTRAITS.influence, picture: star };
  if (effect.type === 'destroy' && effect.buildings.includes('firewall'))
    return { ...PORTRAITS.destroy, picture: skull };
  return PORTRAITS[effect.type];
}
