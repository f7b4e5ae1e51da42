import { isIP } from 'node:net';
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

export function origins(text: string): string[] {
  return commaList(text).map((url) => {
    if (/^https?:\/\//.test(url) && URL.canParse(url)) return new URL(url).origin;
    throw new InvalidArgumentError('Each must be a web address, such as https://games.example.org.');
  });
}

export function proxies(text: string): string[] {
  return commaList(text).map((range) => {
    const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(range) ?? [];
    const mostBits = { 4: 32, 6: 128 }[isIP(address)] ?? -1;
    if (range === 'loopback' || Number(bits ?? 0) <= mostBits) return range;
    throw new InvalidArgumentError('Each must be an IP address, a range such as 10.0.0.0/8, or "loopback".');
  });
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
