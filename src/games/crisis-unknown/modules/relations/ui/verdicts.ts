import type { Tone } from '../../../../../megagame/ui/panel.tsx';
import type { Opinion } from '../public/types.ts';

interface Verdict {
  words: string;
  tone?: Tone;
}

/** What a team's word is worth. Nothing is said of one that is trusted about as far as a stranger. */
export function trustVerdict(trust: number): Verdict | undefined {
  if (trust < 0.2) return { words: 'Not to be believed', tone: 'danger' };
  if (trust < 0.5) return { words: 'Doubtful', tone: 'warn' };
  return trust >= 0.87 ? { words: 'Reliable', tone: 'good' } : undefined;
}

export function describeFeeling({ goodwill, trust }: Opinion): string {
  if (goodwill <= -0.6) return 'Bitter';
  if (goodwill <= -0.15) return 'Resentful';
  if (trust < 0.5) return 'Wary';
  if (goodwill >= 0.5) return 'Devoted';
  return goodwill >= 0.15 ? 'Friendly' : 'Indifferent';
}
