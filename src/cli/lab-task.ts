import { setImmediate } from 'node:timers/promises';
import { findGame } from '../engine/catalogue.ts';
import { Refusal } from '../engine/refusal.ts';
import { games } from '../games/index.ts';
import { parseJson } from '../organiser/scenario/read.ts';
import { LAB_LIMITS } from '../protocol/studio.ts';
import type { LabResult, LabTask } from '../server/lab-thread.ts';
import { runLab } from '../sim/lab.ts';

/** The least time between two reports. */
const REPORT_MS = 200;

export default async function work({ game, scenario, request, port }: LabTask): Promise<LabResult> {
  const started = performance.now();
  const timeUsed = (): number => (performance.now() - started) / (LAB_LIMITS.seconds * 1000);
  let isWanted = true;
  port.on('message', () => {}).once('close', () => (isWanted = false));
  let told = Number.NEGATIVE_INFINITY;
  try {
    for (const progress of runLab(findGame(games, game), parseJson(scenario), request, timeUsed)) {
      if (progress.finished) return progress;
      if (performance.now() - told > REPORT_MS) {
        port.postMessage(progress);
        told = performance.now();
      }
      await setImmediate();
      if (!isWanted) break;
    }
    return null;
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    throw error;
  } finally {
    port.close();
  }
}
