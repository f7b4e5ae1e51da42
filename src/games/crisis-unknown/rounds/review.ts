import { reviewVotes } from '../council/voting.ts';
import { reviewTerritory } from '../map/territory.ts';
import { reviewObjectives } from '../objectives/objectives.ts';
import { reviewVentures } from '../partnerships/projects.ts';
import { reviewUnrest } from '../planning/stability.ts';
import type { Turn } from '../turn.ts';

/** What follows by itself from any change to the board. */
export function review(turn: Turn): void {
  reviewVentures(turn);
  reviewUnrest(turn);
  reviewVotes(turn);
  reviewTerritory(turn);
  reviewObjectives(turn);
}
