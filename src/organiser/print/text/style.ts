export type Font = 'body' | 'bold' | 'italic' | 'display';

export interface Style {
  size: number;
  font?: Font;
  colour?: string;
  /** By default, the side that a paragraph is read from. */
  align?: 'left' | 'center' | 'right';
  /** A name runs the way that its first letter does. A sentence may open with a name, so its bulk decides. */
  isName?: boolean;
}

/** Text in several fonts. */
export type Run = Pick<Style, 'font' | 'colour'> & { text: string };
export type Text = string | readonly Run[];

export function runsOf(text: Text): readonly Run[] {
  return typeof text === 'string' ? [{ text }] : text;
}

export function bold(text: string): Run {
  return { text, font: 'bold' };
}
