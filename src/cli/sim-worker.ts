import { Piscina } from 'piscina';
import { findGame } from '../engine/catalogue.ts';
import { games } from '../games/index.ts';
import { batchPlayer, type Plan } from '../sim/batch.ts';

const plan: Plan = Piscina.workerData;

export default batchPlayer(findGame(games, plan.game), plan);
