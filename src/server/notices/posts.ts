import { generateRequestDetails } from 'web-push';
import type { PushMessage } from '../../protocol/notices.ts';
import type { Destination } from './destinations.ts';
import type { Quote } from './wording.ts';

/** One HTTP request to a service. */
export interface Post {
  url: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

/** How long a push service keeps trying a phone that is off. */
const PUSH_LIFE_SECONDS = 24 * 3600;
const WITHOUT_PREVIEWS = 4;
const SLACK_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** A word joiner cannot be seen, and leaves nothing that a service would take for a mention, an emoji or a link. */
const inert: Quote = (name) => name.replace(/[@#:.]/g, '$&\u2060');

export const QUOTES: Record<Destination['service'], Quote> = {
  discord: (name) => inert(name).replace(/[\\*_~`|<>[\]()-]/g, '\\$&'),
  slack: (name) => inert(name).replace(/[&<>]/g, (sign) => SLACK_ESCAPES[sign] ?? ''),
  ntfy: inert,
  push: (name) => name,
};

/** The message's names must have been quoted for this service. A later push with the same `topic` replaces one that waits. */
export function postFor(destination: Destination, message: PushMessage, topic: string, keys: PushKeys): Post {
  const { url, origin } = destination;
  const { title, body, link } = message;
  const text = `${title}: ${body}\n${link}`;
  switch (destination.service) {
    case 'discord':
      return json(url, { content: text, allowed_mentions: { parse: [] }, flags: WITHOUT_PREVIEWS });
    case 'slack':
      return json(url, { text, mrkdwn: false, link_names: false, unfurl_links: false });
    case 'ntfy': {
      // As JSON it goes to the root, and nothing has to fit in a header.
      const root = new URL(url);
      const [, above = '', name] = /^(.*\/)([^/]*)\/?$/.exec(root.pathname.replace(/(.)\/$/, '$1')) ?? [];
      root.pathname = above;
      return json(root.href, { topic: name, title, message: body, click: link });
    }
    case 'push': {
      const vapidDetails = { ...keys, subject: origin.replace(/^http:/, 'https:') };
      const options = { vapidDetails, TTL: PUSH_LIFE_SECONDS, topic };
      const request = generateRequestDetails(
        { endpoint: url, keys: destination.keys },
        JSON.stringify(message),
        options,
      );
      const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)]);
      return { url, headers: Object.fromEntries(headers), body: request.body };
    }
  }
}

function json(url: string, body: object): Post {
  return { url, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
}
