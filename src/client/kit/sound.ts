import { readStored, writeStored } from './storage.ts';

/** Notes in hertz. */
const CHIMES = { turn: [587, 880], phase: [784, 659, 523], end: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.13;
const RING_SECONDS = 0.6;

let audio: AudioContext | undefined;

export function isMuted(): boolean {
  return readStored<boolean>('muted') === true;
}

export function setMuted(muted: boolean): void {
  writeStored('muted', muted);
}

/** Browsers allow no sound until the page has been touched, so until then this does nothing. */
export function chime(kind: keyof typeof CHIMES): void {
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of CHIMES[kind].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
