import { onActivation } from './activation.ts';
import { readStored, writeStored } from './storage.ts';

/** Notes in hertz. */
const CHIMES = { turn: [587, 880], phase: [784, 659, 523], end: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.13;
const RING_SECONDS = 0.6;
/** A chime that could not sound within this long is dropped, or all that were missed would sound at the next tap. */
const STALE_MS = 1000;

let audio: AudioContext | undefined;

export function isMuted(): boolean {
  return readStored<boolean>('muted') === true;
}

export function setMuted(muted: boolean): void {
  writeStored('muted', muted);
  unlock();
}

/** iOS starts sound only inside a gesture, and stops it again for a call, an alarm or a locked screen. */
export function unlockSoundByGestures(): void {
  onActivation(unlock);
}

function unlock(): void {
  if (isMuted()) return;
  if (!audio || audio.state === 'closed') audio = new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

/** Until the page has been touched, this does nothing. */
export function chime(kind: keyof typeof CHIMES): void {
  const context = audio;
  if (isMuted() || !context) return;
  const askedAt = performance.now();
  context.resume().then(
    () => performance.now() - askedAt < STALE_MS && play(context, CHIMES[kind]),
    () => undefined,
  );
}

function play(context: AudioContext, notes: readonly number[]): void {
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
