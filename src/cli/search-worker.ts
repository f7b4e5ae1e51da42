import { answer, type Question } from '../bots/question.ts';
import { findGame } from '../engine/catalogue.ts';
import { games } from '../games/index.ts';

export default function work(question: Question): unknown {
  return answer(findGame(games, question.game), question);
}
