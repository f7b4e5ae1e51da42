import { useMemo, useState } from 'react';
import { useTimeout } from '../../../client/kit/timeout.ts';
import type { Event } from '../public/types.ts';
import { type Scene, type Subject, scenesOf } from './scenes.ts';

const SCENE_MS: Record<Subject['type'], number> = {
  'order-rolled': 2500,
  camped: 1500,
  'dice-rolled': 1700,
  'plates-moved': 2400,
  'sea-floor-spread': 4000,
  'drift-began': 4000,
  'island-departed': 4000,
  'shelter-appeared': 3000,
  travelled: 1300,
};

/** A screen that falls further behind than this, as a sleeping phone does, jumps to the present. */
const LONGEST_BACKLOG = 14;

export interface Telling {
  scenes: readonly Scene[];
  /** The one on show, until the screen has caught up with the game. */
  scene: Scene | undefined;
  skip(): void;
}

/** Shows new events one at a time. A reload replays nothing, unless no turn has yet been taken. */
export function useTelling(events: readonly Event[]): Telling {
  const scenes = useMemo(() => scenesOf(events), [events]);
  const [told, setTold] = useState(() => (events.some(({ type }) => type === 'travelled') ? scenes.length : 0));
  if (told > scenes.length || scenes.length - told > LONGEST_BACKLOG) setTold(scenes.length);
  const scene = scenes[told];
  useTimeout(() => setTold(told + 1), scene !== undefined && SCENE_MS[scene.subject.type], told);
  return { scenes, scene, skip: () => setTold(scenes.length) };
}
