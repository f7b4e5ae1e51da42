import './parts/modules.css';
import type { ComponentType } from 'react';
import type { Module } from '../public/terms.ts';
import { CouncilScreen } from './council/council-screen.tsx';
import { MapScreen } from './map/map-screen.tsx';
import { MarketsScreen } from './markets/markets-screen.tsx';
import { OperationsScreen } from './operations/operations-screen.tsx';
import { PartnershipsScreen } from './partnerships/partnerships-screen.tsx';

/** Each is the whole screen of its role, and shows the public view alone to anyone else. */
export const MODULE_SCREENS: Record<Exclude<Module, 'planning'>, ComponentType> = {
  council: CouncilScreen,
  map: MapScreen,
  markets: MarketsScreen,
  partnerships: PartnershipsScreen,
  operations: OperationsScreen,
};
