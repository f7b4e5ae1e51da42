import { Refusal } from '../../engine/refusal.ts';
import type { PushTarget, Webhook, WebhookService } from '../../protocol/notices.ts';

/** Where a channel leads. `origin` is this server's, as the page that set it up knew it. */
export type Destination = { origin: string; url: string } & (
  | { service: WebhookService }
  | { service: 'push'; keys: PushTarget['keys'] }
);

const OWN_ADDRESSES: Record<WebhookService, { host: RegExp; path: RegExp; example: string }> = {
  discord: {
    host: /^((ptb|canary)\.)?discord(app)?\.com$/,
    path: /^\/api\/(v\d+\/)?webhooks\/\d+\/[\w-]+\/?$/,
    example: 'https://discord.com/api/webhooks/…',
  },
  slack: {
    host: /^hooks\.slack\.com$/,
    path: /^\/services(\/\w+){3}\/?$/,
    example: 'https://hooks.slack.com/services/…',
  },
  ntfy: { host: /^ntfy\.sh$/, path: /^\/[\w-]{1,64}\/?$/, example: 'https://ntfy.sh/your-topic' },
};

/** Those of Chrome, Firefox, Safari and Edge. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[a-z\d-]+\.push\.apple\.com|[a-z\d-]+\.notify\.windows\.com)$/;

/** The one guard on where the server posts: over HTTPS, to a service's own hosts or to those that its operator lists. */
export class Destinations {
  /** Each with its port, if that is not HTTPS's own. */
  readonly otherHosts: readonly string[];

  constructor(otherHosts: readonly string[]) {
    this.otherHosts = otherHosts;
  }

  ofWebhook({ url: typed, service: named }: Webhook, origin: string): Destination {
    const { host, pathname, href } = secureUrl(typed);
    const own = Object.entries(OWN_ADDRESSES).find(([, address]) => address.host.test(host));
    if (own) {
      const [service, { path, example }] = own;
      if (!path.test(pathname)) throw new Refusal('malformed', `That is not a webhook. One looks like ${example}`);
      return { service: service as WebhookService, url: href, origin };
    }
    if (!this.otherHosts.includes(host)) {
      throw new Refusal(
        'forbidden',
        'This server posts only to Discord, Slack, ntfy.sh and hosts that its operator lists.',
      );
    }
    if (!named) throw new Refusal('malformed', 'Say whether that host speaks as Discord, Slack or ntfy does.');
    return { service: named, url: href, origin };
  }

  ofPush({ endpoint, keys }: PushTarget, origin: string): Destination {
    const { host, href } = secureUrl(endpoint);
    if (!PUSH_HOSTS.test(host) && !this.otherHosts.includes(host)) {
      throw new Refusal('forbidden', 'This server does not post to this browser’s push service.');
    }
    return { service: 'push', url: href, keys, origin };
  }

  /** For one that was stored, since its host may have been taken off the list. */
  requireAllowed(destination: Destination): void {
    const { url, origin } = destination;
    if (destination.service === 'push') this.ofPush({ endpoint: url, keys: destination.keys }, origin);
    else this.ofWebhook({ url, service: destination.service }, origin);
  }
}

/** What is checked is the parsed form, and that is what is posted to. */
function secureUrl(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url?.protocol !== 'https:') throw new Refusal('malformed', 'The address must begin with https://');
  if (url.username || url.password) throw new Refusal('malformed', 'The address cannot hold a name or a password.');
  return url;
}
