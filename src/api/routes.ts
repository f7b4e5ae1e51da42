import { catalogueRoutes } from './catalogue.ts';
import { joiningRoutes } from './joining.ts';
import { matchRoutes } from './matches.ts';
import { replayRoutes } from './replays.ts';
import type { MatchRoute, OpenRoute } from './route.ts';

export const OPEN_ROUTES: readonly OpenRoute[] = [...catalogueRoutes, ...joiningRoutes];
export const MATCH_ROUTES: readonly MatchRoute[] = [...matchRoutes, ...replayRoutes];
