import { z } from 'zod';
import { LIMITS } from './limits.ts';

export const WEBHOOK_SERVICES = ['discord', 'slack', 'ntfy'] as const;
export type WebhookService = (typeof WEBHOOK_SERVICES)[number];

const LONGEST_ENDPOINT = 2000;

export const webhookSchema = z.object({
  url: z.string().trim().max(LIMITS.linkLength),
  service: z.enum(WEBHOOK_SERVICES).optional().describe('Needed only for a host that the operator has listed.'),
});

/** As a browser's `PushSubscription` gives it. */
export const pushSchema = z.object({
  endpoint: z.string().max(LONGEST_ENDPOINT),
  keys: z.object({ p256dh: z.string().max(LIMITS.idLength), auth: z.string().max(LIMITS.idLength) }),
});

/** Null turns one off, and one that is left out stays as it is. */
export const channelChangeSchema = z.object({
  push: pushSchema.nullable().optional(),
  own: webhookSchema.nullable().optional(),
  table: webhookSchema.nullable().optional().describe('For the host.'),
});

const channelSchema = z
  .object({
    service: z.enum([...WEBHOOK_SERVICES, 'push']),
    trouble: z.string().nullable().describe('Why nothing more is sent to it, if nothing is.'),
  })
  .nullable();

/** An address is a credential, so none is ever shown again. */
export const channelsSchema = z.object({
  push: channelSchema,
  own: channelSchema,
  table: channelSchema,
  pushKey: z.string().describe('The server’s public VAPID key.'),
  otherHosts: z.array(z.string()).describe('Those that the operator has listed.'),
});

export type Webhook = z.infer<typeof webhookSchema>;
export type PushTarget = z.infer<typeof pushSchema>;
export type ChannelChange = z.infer<typeof channelChangeSchema>;
export type Channels = z.infer<typeof channelsSchema>;

/** What a push holds, for the browser's worker to show. */
export interface PushMessage {
  title: string;
  body: string;
  link: string;
}
