import { startClocks, stopClocks } from '../clocks.ts';
import type { Draft } from '../draft.ts';
import type { Match } from '../match.ts';
import type { World } from '../world.ts';

/** A console that is back this soon was only reloading. */
const RELOAD_MS = 10_000;

/**
 * Stops a facilitated game when its last console or projector drops, since the hall's network has then most likely
 * failed. Players dropping mean nothing: phones sleep in pockets.
 */
export class Lookout {
  readonly #match: Match;
  readonly #world: World;
  #watched = false;

  constructor(match: Match, world: World) {
    this.#match = match;
    this.#world = world;
  }

  /** Takes note of whether any console or projector is connected. */
  see(watched: boolean): void {
    if (watched === this.#watched || this.#match.header.facilitator !== 'human') return;
    this.#watched = watched;
    const change = watched ? resumeAfterReload : (draft: Draft): void => stopClocks(draft, 'unwatched');
    this.#match.run({ change }).catch(this.#world.report);
  }

  /** For a match whose node has stopped: its consoles may have dropped with it, and nobody here saw them go. */
  inherit(): void {
    if (this.#watched || this.#match.header.facilitator !== 'human') return;
    this.#watched = true;
    this.see(false);
  }
}

function resumeAfterReload(draft: Draft): void {
  const pause = draft.record.play?.pause;
  if (pause?.reason === 'unwatched' && draft.now - pause.at <= RELOAD_MS) startClocks(draft);
}
