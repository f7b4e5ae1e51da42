import type { ReactNode } from 'react';
import { Explain, Sum } from '../../../../client/kit/explain.tsx';
import { signed } from '../../../../engine/words.ts';
import type { Tone } from '../../../../megagame/ui/panel.tsx';
import { labelOf } from '../../public/causes.ts';
import { clamp } from '../../public/lookup.ts';
import { figure, type Line, total } from '../../public/numbers.ts';
import { useFacts } from './facts.tsx';

export function Lines({ lines }: { lines: readonly Line[] }): ReactNode {
  const { names } = useFacts();
  const terms = lines.map((line, index) => ({
    label: labelOf(line, names),
    value: (index === 0 ? figure : signed)(line.amount),
  }));
  return <Sum terms={terms} total={figure(total(lines))} />;
}

interface FigureProps {
  title: string;
  lines: readonly Line[];
  /** What is shown, when it is not the bare total. */
  children?: ReactNode;
}

/** A total that shows its sum on a tap. */
export function Figure({ title, lines, children }: FigureProps): ReactNode {
  return (
    <Explain title={title} detail={<Lines lines={lines} />}>
      {children ?? figure(total(lines))}
    </Explain>
  );
}

interface StatProps {
  label: string;
  tone?: Tone | undefined;
  children: ReactNode;
}

/** A large number over its label. */
export function Stat({ label, tone, children }: StatProps): ReactNode {
  return (
    <div className="cu-stat" data-tone={tone}>
      <b>{children}</b>
      <span>{label}</span>
    </div>
  );
}

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** A line across the bar, such as a threshold. */
  mark?: number;
  tone?: Tone | undefined;
}

export function Meter({ label, value, max, mark, tone }: MeterProps): ReactNode {
  const share = (amount: number): string => `${clamp((100 * amount) / (max || 1), 0, 100)}%`;
  return (
    <span className="cu-meter" data-tone={tone} role="img" aria-label={`${label}: ${value} of ${max}`}>
      <span style={{ width: share(value) }} />
      {mark !== undefined && <i style={{ left: share(mark) }} />}
    </span>
  );
}
