import { Piscina } from 'piscina';
import { findGame } from '../engine/catalogue.ts';
import { games } from '../games/index.ts';
import { batchPlayer, type SimulationSpec } from '../sim/batch.ts';

const spec: SimulationSpec = Piscina.workerData;

export default batchPlayer(findGame(games, spec.game), spec);
