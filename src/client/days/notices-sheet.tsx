import { type ReactNode, type SubmitEvent, useCallback, useState } from 'react';
import { LIMITS } from '../../protocol/limits.ts';
import type { Channels, Webhook, WebhookService } from '../../protocol/notices.ts';
import { api, messageOf, useLoaded } from '../api.ts';
import { Button } from '../kit/button.tsx';
import { Segmented } from '../kit/controls.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { useTimeout } from '../kit/timeout.ts';
import { ErrorAlert, Loading } from '../notices.tsx';
import type { SessionProps } from '../table/session.ts';
import { subscribe, whyNoPush } from './push.ts';

const SERVICES: Record<WebhookService, string> = { discord: 'Discord', slack: 'Slack', ntfy: 'ntfy' };
/** By then a service has mostly answered a channel's first notice. */
const ANSWERED_MS = 2500;

/** Where a player's notices go, and the table's. */
export function NoticesSheet({ session: { held, parts }, onClose }: SessionProps & { onClose(): void }): ReactNode {
  const { id, token } = held;
  const ask = useCallback((body?: object) => api<Channels>(`/matches/${id}/notices`, { token, body }), [id, token]);
  const loaded = useLoaded(ask);
  const [latest, setLatest] = useState<Channels>();
  const [changes, setChanges] = useState(0);
  useTimeout(() => void ask().then(setLatest, () => undefined), changes > 0 && ANSWERED_MS, changes);
  const channels = latest ?? loaded.value;
  const set = (name: 'push' | 'own' | 'table') => async (to: object | null) => {
    setLatest(await ask({ [name]: to }));
    setChanges((before) => before + 1);
  };
  return (
    <Sheet title="Notices" onClose={onClose} stacked>
      <p className="muted">
        They say that it is your turn, that a deadline is near, that you are the last, or that results are out. None
        comes while you are looking, and none holds a secret.
      </p>
      <ErrorAlert error={loaded.error} />
      {!channels && !loaded.error && <Loading />}
      {channels && (
        <>
          <Channel title="In your browser" channel={channels.push} onSet={set('push')}>
            {(save) =>
              whyNoPush() ? (
                <p className="muted">{whyNoPush()}</p>
              ) : (
                <Button onClick={() => save(() => subscribe(channels.pushKey))}>Send them to this device</Button>
              )
            }
          </Channel>
          <Channel title="At a webhook of your own" channel={channels.own} onSet={set('own')}>
            {(save) => <WebhookForm label="Your webhook" otherHosts={channels.otherHosts} onSave={save} />}
          </Channel>
          {(parts.you.host || channels.table) && (
            <Channel
              title="For the whole table"
              channel={channels.table}
              onSet={parts.you.host ? set('table') : undefined}
            >
              {(save) => <WebhookForm label="The table’s webhook" otherHosts={channels.otherHosts} onSave={save} />}
            </Channel>
          )}
        </>
      )}
    </Sheet>
  );
}

type Save = (target: () => Promise<object | null> | object | null) => Promise<void>;

interface ChannelProps {
  title: string;
  channel: Channels['own'];
  /** Nothing, for one that this viewer may not change. */
  onSet: ((to: object | null) => Promise<void>) | undefined;
  /** The way to set it up. */
  children(save: Save): ReactNode;
}

function Channel({ title, channel, onSet, children }: ChannelProps): ReactNode {
  const [error, setError] = useState<string>();
  const save: Save = async (target) => {
    setError(undefined);
    try {
      await onSet?.(await target());
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  };
  const isOn = channel !== null && channel.trouble === null;
  return (
    <section className="one-column" aria-label={title}>
      <h3>{title}</h3>
      {isOn && (
        <div className="spread">
          <p role="status">
            {channel.service === 'push'
              ? 'On, at the device where you last asked.'
              : `On, at ${SERVICES[channel.service]}.`}
          </p>
          {onSet && <Button onClick={() => save(() => null)}>Turn off</Button>}
        </div>
      )}
      {!isOn && onSet && children(save)}
      <ErrorAlert error={error ?? channel?.trouble ?? undefined} />
    </section>
  );
}

function WebhookForm({ label, otherHosts, onSave }: { label: string; otherHosts: string[]; onSave: Save }): ReactNode {
  const [url, setUrl] = useState('');
  const [service, setService] = useState<WebhookService>('ntfy');
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void onSave((): Webhook => ({ url, service }));
  };
  return (
    <form className="text-form wrap" onSubmit={submit}>
      <label className="field">
        <span>{label}</span>
        <input
          inputMode="url"
          autoCapitalize="none"
          autoComplete="off"
          placeholder="Discord, Slack or ntfy"
          value={url}
          maxLength={LIMITS.linkLength}
          onChange={({ target }) => setUrl(target.value)}
        />
      </label>
      <Button type="submit" disabled={url.trim() === ''}>
        Turn on
      </Button>
      {otherHosts.some((host) => url.includes(`//${host}/`)) && (
        <Segmented
          label="It speaks as"
          value={service}
          choices={Object.entries(SERVICES).map(([value, name]) => ({ value: value as WebhookService, label: name }))}
          onChange={setService}
        />
      )}
    </form>
  );
}
