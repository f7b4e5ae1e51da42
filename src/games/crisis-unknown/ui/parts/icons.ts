import wave from 'glyph:big-wave';
import biohazard from 'glyph:biohazard';
import asteroid from 'glyph:burning-meteor';
import machine from 'glyph:cyber-eye';
import volcano from 'glyph:smoking-volcano';
import saucer from 'glyph:ufo';
import {
  ChartCandlestick,
  ClipboardList,
  Handshake,
  HatGlasses,
  Landmark,
  type LucideIcon,
  Map as MapIcon,
  Scale,
  Speech,
  Swords,
} from 'lucide-react';
import type { CrisisStatus } from '../../modules/crisis/public/types.ts';
import type { Area, FrontId } from '../../public/terms.ts';

export const AREA_ICONS: Record<Area, LucideIcon> = {
  military: Swords,
  diplomacy: Speech,
  government: Landmark,
  espionage: HatGlasses,
};

export const MODULE_ICONS: Record<FrontId, LucideIcon> = {
  planning: ClipboardList,
  council: Scale,
  map: MapIcon,
  markets: ChartCandlestick,
  partnerships: Handshake,
  operations: HatGlasses,
};

export const HAZARD_GLYPHS: Record<CrisisStatus['hazard'], string> = {
  stations: asteroid,
  contagion: biohazard,
  uprising: machine,
  floods: wave,
  landings: saucer,
  convoys: volcano,
};
