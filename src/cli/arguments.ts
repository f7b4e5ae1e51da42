import { isIP, isIPv6 } from 'node:net';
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

/** A host's name or address, with a port if it is not the server's own, or with a scheme if it is a proxy's. */
export function publicAddress(text: string): string {
  if (isIPv6(text)) return text;
  const url = URL.canParse(`http://${text}`) && !text.includes('://') ? new URL(`http://${text}`) : undefined;
  if (url && url.href === `${url.origin}/`)
    return /:\d+\/?$/.test(text) ? `${url.hostname}:${url.port || 80}` : url.hostname.replace(/^\[|\]$/g, '');
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError(
    'It must be a name or an address, such as 10.0.0.5, brink.local:8080 or https://games.example.org.',
  );
}

export function origins(text: string): string[] {
  return commaList(text).map((url) => {
    if (/^https?:\/\//.test(url) && URL.canParse(url)) return new URL(url).origin;
    throw new InvalidArgumentError('Each must be a web address, such as https://games.example.org.');
  });
}

/** Each as a URL has it: in lower case, with its port unless that is HTTPS's own. */
export function hosts(text: string): string[] {
  return commaList(text).map((host) => {
    const url = URL.canParse(`https://${host}`) ? new URL(`https://${host}`) : undefined;
    if (url && url.href === `${url.origin}/` && !host.includes('*')) return url.host;
    throw new InvalidArgumentError(
      'Each must be a host’s whole name, such as ntfy.example.org or chat.example.org:8443.',
    );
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

/** Collects `KEY=VALUE` pairs. */
export function assignment(text: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [key, value] = keyAndValue(text, 'KEY=VALUE');
  return { ...earlier, [key]: jsonOrText(value) };
}

export interface Sweep {
  key: string;
  values: unknown[];
}

const MOST_SWEPT = 12;

/** Collects `KEY=A,B,C` lists, which must be of one length. Values that hold commas of their own are written as JSON. */
export function sweeps(text: string, earlier: Sweep[] = []): Sweep[] {
  const [key, list] = keyAndValue(text, 'KEY=A,B,C');
  const whole = jsonOrText(`[${list}]`);
  const values = Array.isArray(whole) ? whole : commaList(list).map(jsonOrText);
  if (values.length < 2 || values.length > MOST_SWEPT) {
    throw new InvalidArgumentError(`It must be KEY=A,B,C, with 2 to ${MOST_SWEPT} values.`);
  }
  if (earlier.some((sweep) => sweep.key === key)) throw new InvalidArgumentError(`${key} is already swept.`);
  if (earlier.some((sweep) => sweep.values.length !== values.length)) {
    throw new InvalidArgumentError('Keys that are swept together change in step, so each needs as many values.');
  }
  return [...earlier, { key, values }];
}

function keyAndValue(text: string, form: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError(`It must be ${form}.`);
  return [key, value];
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
