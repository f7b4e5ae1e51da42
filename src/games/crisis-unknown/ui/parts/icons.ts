import {
  ChartCandlestick,
  ClipboardList,
  Earth,
  Handshake,
  HatGlasses,
  Landmark,
  type LucideIcon,
  Scale,
  Speech,
  Swords,
} from 'lucide-react';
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
  map: Earth,
  markets: ChartCandlestick,
  partnerships: Handshake,
  operations: HatGlasses,
};
