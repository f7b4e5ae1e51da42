import { reviewVotes } from '../modules/council/voting.ts';
import { reviewTerritory } from '../modules/map/territory.ts';
import { reviewObjectives } from '../modules/objectives/objectives.ts';
import { reviewVentures } from '../modules/partnerships/projects.ts';
import { reviewUnrest } from '../modules/planning/stability.ts';
import type { Turn } from '../turn.ts';

/** What follows by itself from any change to the board. */
export function review(turn: Turn): void {
  reviewVentures(turn);
  reviewUnrest(turn);
  reviewVotes(turn);
  reviewTerritory(turn);
  reviewObjectives(turn);
}
