import anchor from 'glyph:anchor';
import anvil from 'glyph:anvil';
import cog from 'glyph:cog';
import compass from 'glyph:compass';
import crown from 'glyph:crown';
import cube from 'glyph:cube';
import diamond from 'glyph:cut-diamond';
import helix from 'glyph:dna2';
import feather from 'glyph:feather';
import flame from 'glyph:flame';
import dome from 'glyph:habitat-dome';
import hourglass from 'glyph:hourglass';
import key from 'glyph:key';
import lion from 'glyph:lion';
import leaf from 'glyph:maple-leaf';
import pick from 'glyph:mining';
import crescent from 'glyph:moon';
import mountain from 'glyph:mountains';
import octopus from 'glyph:octopus';
import tree from 'glyph:pine-tree';
import bolt from 'glyph:power-lightning';
import orbit from 'glyph:ringed-planet';
import rocket from 'glyph:rocket';
import star from 'glyph:round-star';
import dish from 'glyph:satellite-communication';
import shield from 'glyph:shield';
import snowflake from 'glyph:snowflake-1';
import tower from 'glyph:stone-tower';
import sun from 'glyph:sun';
import trident from 'glyph:trident';
import drop from 'glyph:water-drop';
import wolf from 'glyph:wolf-head';
import type { Logo } from '../../public/reference.ts';

export const LOGO_GLYPHS: Record<Logo, string> = {
  cube,
  crescent,
  star,
  helix,
  anchor,
  flame,
  leaf,
  orbit,
  crown,
  sun,
  rocket,
  cog,
  bolt,
  drop,
  mountain,
  dome,
  wolf,
  lion,
  shield,
  diamond,
  anvil,
  compass,
  tower,
  key,
  octopus,
  snowflake,
  pick,
  dish,
  hourglass,
  tree,
  trident,
  feather,
};
