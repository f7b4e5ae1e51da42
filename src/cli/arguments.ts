import { InvalidArgumentError } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function commaList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

/** Collects `KEY=VALUE` pairs. A value that reads as JSON is taken as JSON, and any other as text. */
export function assignment(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('It must be KEY=VALUE.');
  try {
    return { ...earlier, [key]: JSON.parse(value) };
  } catch {
    return { ...earlier, [key]: value };
  }
}
