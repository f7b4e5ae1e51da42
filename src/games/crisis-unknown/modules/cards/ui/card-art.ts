import tank from 'glyph:battle-tank';
import capitol from 'glyph:capitol';
import chart from 'glyph:chart';
import flask from 'glyph:erlenmeyer';
import jet from 'glyph:jet-fighter';
import city from 'glyph:modern-city';
import newspaper from 'glyph:newspaper';
import dice from 'glyph:rolling-dices';
import scales from 'glyph:scales';
import siren from 'glyph:siren';
import spy from 'glyph:spy';
import coins from 'glyph:two-coins';
import uprising from 'glyph:uprising';
import vote from 'glyph:vote';
import { RULES } from '../../../public/numbers.ts';
import type { FrontId } from '../../../public/terms.ts';
import type { Effect } from '../../../public/vocabulary.ts';

export interface Art {
  glyph: string;
  colour: string;
}

const BY_MODULE: Record<FrontId, Art> = {
  planning: { glyph: capitol, colour: '#23704f' },
  council: { glyph: vote, colour: '#2b5f9e' },
  map: { glyph: tank, colour: '#9a4526' },
  markets: { glyph: chart, colour: '#82620f' },
  partnerships: { glyph: flask, colour: '#1d6a80' },
  operations: { glyph: spy, colour: '#61419a' },
};

/** A scenario has no pictures, so a card is illustrated by the first thing that it does. */
export function artOf([effect]: readonly Effect[]): Art {
  const { planning, council, map, markets, partnerships, operations } = BY_MODULE;
  switch (effect?.type) {
    case 'rule':
      return BY_MODULE[RULES[effect.rule].module];
    case 'if':
      return artOf(effect.effects);
    case 'chance':
      return { ...artOf(effect.effects), glyph: dice };
    case 'stability':
    case 'support':
    case 'base-support':
      return effect.amount < 0 ? { glyph: uprising, colour: '#9c3340' } : planning;
    case 'votes':
      return council;
    case 'table':
    case 'pact':
      return { ...council, glyph: scales };
    case 'influence':
    case 'unalign':
    case 'liberate':
    case 'rebuild':
    case 'mark':
      return { ...council, glyph: city };
    case 'air':
      return { ...map, glyph: jet };
    case 'power':
    case 'unit':
    case 'base':
    case 'garrison':
    case 'warheads':
    case 'disarm':
      return map;
    case 'capital':
      return { ...markets, glyph: coins };
    case 'shares':
    case 'market-size':
      return markets;
    case 'project-steps':
    case 'backing':
      return partnerships;
    case 'steal':
    case 'discard':
    case 'sabotage':
    case 'guard':
    case 'reveal':
      return operations;
    case 'aid':
    case 'threat':
    case 'clean-up':
      return { glyph: siren, colour: '#9c3340' };
    default:
      return { glyph: newspaper, colour: '#44586e' };
  }
}
