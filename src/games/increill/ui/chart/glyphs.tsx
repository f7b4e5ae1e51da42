import type { ComponentProps, ReactElement } from 'react';

/** The chart's engravings. Each is drawn about the origin, at the scale of one tile. */

export function Peak(): ReactElement {
  return (
    <>
      <path className="inc-paper" d="M-15 9L-6-5L-3-3L1-13L8-2L10-3L16 9Z" />
      <path className="inc-shade" d="M1-13L8-2L10-3L16 9H4L1 2L3-3Z" />
      <path className="inc-pen" d="M-15 9L-6-5L-3-3L1-13L8-2L10-3L16 9" />
      <path className="inc-hatch" d="M1-13L3-3L1 2L4 8M5-4L8 4M8 0L12 8M4 2L7 8M-6-5L-5 2" />
    </>
  );
}

export function Tree(): ReactElement {
  return (
    <>
      <path className="inc-hatch" d="M0 3V9M0 9h5" />
      <path className="inc-leaves" d="M-4 4C-9 3-8-3-5-3C-6-9 4-11 5-4C9-3 8 4 4 4Z" />
    </>
  );
}

export function Tuft(): ReactElement {
  return <path className="inc-hatch inc-faint" d="M-6 2H6M-3 1L-5-3M0 1V-4M3 1L5-3" />;
}

export function Cone(): ReactElement {
  return (
    <>
      <path className="inc-smoke" d="M-2-16C-9-20-3-27 2-25C3-33 14-32 14-27C21-29 24-20 16-19C11-16 6-21 2-16Z" />
      <path className="inc-basalt" d="M-24 15C-14 9-10-2-7-13Q0-10 7-13C10-2 14 9 24 15Q0 21-24 15Z" />
      <path className="inc-shade" d="M3-11L7-13C10-2 14 9 24 15L9 18Z" />
      <path className="inc-lava" d="M-7-13Q0-17 7-13L8-7L5-8L4 2L1-6L-2-2L-3-8L-8-5Z" />
      <path className="inc-hatch" d="M-7 0L-13 13M-3 4L-5 16M9 2L15 14M5 6L7 16" />
    </>
  );
}

export function Fort(): ReactElement {
  return (
    <>
      <path
        className="inc-stone"
        d="M0-29L8-19L21-21L19-8L29 0L19 8L21 21L8 19L0 29L-8 19L-21 21L-19 8L-29 0L-19-8L-21-21L-8-19Z"
      />
      <circle className="inc-stone inc-paper" r={16} />
      <path className="inc-stone" d="M-10 9V-4h3v3h3V-10h2.5v2h3v-2H4V-1h3v-3h3V9Z" />
      <path className="inc-solid" d="M-2.5 9V4a2.5 2.5 0 0 1 5 0V9Z" />
    </>
  );
}

export function Hut(): ReactElement {
  return (
    <>
      <path className="inc-stone inc-paper" d="M-6 6V-1H6V6Z" />
      <path className="inc-roof" d="M-9 0L0-8L9 0Z" />
      <path className="inc-solid" d="M-1.5 6V2h3V6Z" />
    </>
  );
}

export function Flame(): ReactElement {
  return (
    <>
      <path className="inc-flame" d="M0 12C-12 11-11-1-6-6C-6-2-4-1-3-1C-5-8-1-13 3-16C2-9 10-6 10 3C10 9 5 12 0 12Z" />
      <path className="inc-ember" d="M0 11C-6 10-4 3 1-1C1 3 5 4 4 8C4 10 2 11 0 11Z" />
    </>
  );
}

export function Rubble(): ReactElement {
  return (
    <path
      className="inc-stone"
      d="M-17 12l2-8 8-2 5 6-2 5ZM-3 13l1-9 9-3 7 6-1 6ZM-9 1l3-9 8-1 4 7-7 5ZM9-3l3-5 5 2v5Z"
    />
  );
}

export function Breaker(): ReactElement {
  return <path className="inc-surf" d="M-9 3C-5 3-5-4 1-4C4-4 5-1 3 0C1-1 0 3 9 3" />;
}

export function CompassRose(): ReactElement {
  const points = [45, 135, 225, 315, 0, 90, 180, 270];
  return (
    <>
      <circle className="inc-hatch" r={40} />
      <circle className="inc-ticks" r={37} />
      <circle className="inc-hatch" r={34} />
      {points.map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 === 0 ? 1 : 0.66})`}>
          <path className="inc-stone inc-paper" d="M0-54L-8-8L0 0Z" />
          <path className={angle === 0 ? 'inc-lava' : 'inc-solid'} d="M0-54L8-8L0 0Z" />
        </g>
      ))}
      <Name kind="north" text="N" y={-59} />
    </>
  );
}

export function Ship(): ReactElement {
  return (
    <>
      <path className="inc-pen" d="M-7 8V-24M9 8V-17M18 5L31-2" />
      <path className="inc-stone inc-paper" d="M-15-19H1Q6-9 1 1H-15Q-10-9-15-19ZM4-13H15Q19-6 15 1H4Q7-6 4-13Z" />
      <path className="inc-lava" d="M-7-24l10-2-10-4Z" />
      <path className="inc-basalt" d="M-24 1h8l2 5H21Q17 15 10 15H-15Q-22 11-24 1Z" />
      <path className="inc-hatch" d="M-31 17q5-5 10 0t10 0t10 0t10 0t10 0t10 0" />
    </>
  );
}

export function Serpent(): ReactElement {
  return (
    <>
      <path
        className="inc-leaves"
        d="M-44 8C-48-4-42-10-37-13C-40-5-39 2-36 8ZM-27 8C-27-14 1-14 1 8H-7C-7-3-19-3-19 8Z"
      />
      <path
        className="inc-leaves"
        d="M10 8C8-6 12-24 25-24C32-24 36-20 42-19L33-15L39-11C30-9 27-15 23-14C18-11 18 0 20 8Z"
      />
      <circle className="inc-solid" cx={28} cy={-20} r={1.3} />
      <path
        className="inc-hatch"
        d="M-52 9q5-4 10 0t10 0t10 0t10 0t10 0t10 0t10 0t10 0M-22-6l-3-5M-13-9v-6M-4-6l3-5M13-15l-5-3M18-22l-3-5"
      />
    </>
  );
}

/** Engraved words, in the lettering of their kind. */
export function Name({ kind, text, ...place }: ComponentProps<'text'> & { kind: string; text: string }): ReactElement {
  return (
    <text className={`inc-name inc-name-${kind}`} {...place}>
      {text}
    </text>
  );
}
