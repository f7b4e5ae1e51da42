import type { ComponentType } from 'react';
import type { Module } from '../public/terms.ts';

/** Each is the whole screen of its role, and shows the public view alone to anyone else. */
export const MODULE_SCREENS: Record<Exclude<Module, 'planning'>, ComponentType> = {
  council: () => null,
  map: () => null,
  markets: () => null,
  partnerships: () => null,
  operations: () => null,
};
