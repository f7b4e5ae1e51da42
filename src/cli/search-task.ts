import { answer, type SearchRequest } from '../bots/search-request.ts';
import { findGame } from '../engine/catalogue.ts';
import { games } from '../games/index.ts';

export default function work(request: SearchRequest): unknown {
  return answer(findGame(games, request.game), request);
}
