import { type ComponentProps, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { MatchRef } from '../../protocol/messages.ts';
import { ApiError, api, messageOf } from '../api.ts';
import { keep } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import type { Solo } from '../kit/contract.ts';
import { readStored, writeStored } from '../kit/storage.ts';
import { toast } from '../toasts.tsx';

/** For someone who has never typed a name. */
const NEWCOMER = 'Guest';
const GAMES_MET = 'games-met';

/** A button that makes a table, sits down among bots and starts it. */
export function PlayNow({
  game,
  solo,
  ...button
}: ComponentProps<typeof Button> & { game: string; solo: Solo | undefined }): ReactNode {
  const [, navigate] = useLocation();
  const [starting, setStarting] = useState(false);
  const start = async (): Promise<void> => {
    if (starting) return;
    setStarting(true);
    try {
      navigate(`/t/${await startAlone(game, solo)}`);
    } catch (refusal) {
      toast(messageOf(refusal));
      setStarting(false);
      // The form for a new table is where a server's key is asked for.
      if (refusal instanceof ApiError && refusal.code === 'unauthorised') navigate(`/new/${game}`);
    }
  };
  return <Button {...button} aria-busy={starting} onClick={start} />;
}

async function startAlone(game: string, { players, seat, options }: Solo = {}): Promise<string> {
  const { id, code, hostToken } = await api<MatchRef & { hostToken: string }>('/matches', {
    token: readStored<string>('server-key'),
    body: { game, players, options },
  });
  const name = readStored<string>('name') ?? NEWCOMER;
  // A plan has one seat for its one person.
  const wanted = options?.people === undefined ? seat : undefined;
  await api(`/matches/${id}/seats`, { body: { code, name, seat: wanted, token: hostToken } });
  const met = readStored<string[]>(GAMES_MET) ?? [];
  const welcome = options?.lesson === undefined ? { unbriefed: !met.includes(game) } : { stepsRead: 0 };
  keep({ id, code }, { token: hostToken, ...welcome });
  writeStored(GAMES_MET, [...new Set([...met, game])]);
  await api(`/matches/${id}/start`, { token: hostToken, body: {} });
  return code;
}
