import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { IconButton } from '../kit/button.tsx';
import { REPEATS } from '../kit/gestures.ts';
import { useTimeout } from '../kit/timeout.ts';

const STEP_MS = 700;
const SENTENCE_MS = 700;
const LONGEST_STEP_MS = 6000;
const SPEEDS = [1, 3, 10];
const LEAP = 10;
/** Where keys already mean something. */
const KEYED = 'input, select, textarea, [role="dialog"], .stage-scroll *';

interface PlaybackControlsProps {
  step: number;
  last: number;
  /** What happened in the step on show. */
  told: readonly string[];
  /** Whether the step is still on its way. */
  waiting: boolean;
  onStep(step: number): void;
  children: ReactNode;
}

/** Plays, pauses, steps and scrubs, by touch or by key. */
export function PlaybackControls({ step, last, told, waiting, onStep, children }: PlaybackControlsProps): ReactNode {
  const [playing, setPlaying] = useState(false);
  const [gear, setGear] = useState(0);
  const speed = SPEEDS[gear % SPEEDS.length] ?? 1;
  if (playing && step === last) setPlaying(false);

  const goTo = (wanted: number): void => {
    setPlaying(false);
    onStep(Math.min(last, Math.max(0, wanted)));
  };
  const toggle = (): void => {
    if (step === last) onStep(0);
    setPlaying(!playing);
  };

  const pause = Math.min(LONGEST_STEP_MS, STEP_MS + told.length * SENTENCE_MS) / speed;
  useTimeout(() => onStep(step + 1), playing && !waiting && pause, step);

  const press = useEffectEvent((event: KeyboardEvent): void => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const target = event.target as Element;
    if (altKey || ctrlKey || metaKey || (target.closest(KEYED) && !target.matches('.transport input'))) return;
    const stride = shiftKey ? LEAP : 1;
    const wanted = { ArrowLeft: step - stride, ArrowRight: step + stride, Home: 0, End: last }[key];
    if (wanted !== undefined) goTo(wanted);
    else if (key === ' ' && !target.closest('button')) toggle();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  return (
    <section className="transport" aria-label="Replay controls" aria-busy={waiting}>
      <p className="transport-caption" aria-live={playing && speed > 1 ? 'off' : 'polite'}>
        <span className="clamped">{told.join(' ')}</span>
      </p>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${step + 1} of ${last + 1}`}
        min={0}
        max={last}
        value={step}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
      <span className="transport-count" aria-hidden="true">
        {step + 1} / {last + 1}
      </span>
      <div className="transport-buttons">
        <IconButton
          icon={StepBack}
          label="Step back"
          aria-keyshortcuts="ArrowLeft"
          {...REPEATS}
          aria-disabled={step === 0}
          onClick={() => goTo(step - 1)}
        />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          className="transport-play"
          aria-keyshortcuts="Space"
          onClick={toggle}
        />
        <IconButton
          icon={StepForward}
          label="Step forward"
          aria-keyshortcuts="ArrowRight"
          {...REPEATS}
          aria-disabled={step === last}
          onClick={() => goTo(step + 1)}
        />
        <IconButton label={`Speed: ${speed}×`} onClick={() => setGear(gear + 1)} {...REPEATS}>
          {speed}×
        </IconButton>
        {children}
      </div>
    </section>
  );
}
