import { type ReactNode, useEffect, useState } from 'react';
import type { Parts } from '../../protocol/messages.ts';
import { useLoaded } from '../api.ts';
import { discard, type Key, keep, type Pass, passesOf } from '../keyring.ts';
import { OptionList } from '../kit/controls.tsx';
import { Lobby } from '../lobby/lobby.tsx';
import { DeadEnd, Loading } from '../notices.tsx';
import { Connecting, Seated } from '../table/seated.tsx';
import { awaitsHistory, type TableSession } from '../table/session.ts';
import { useConnection } from '../table/use-connection.ts';
import { useTable } from '../table/use-table.ts';
import { type Sharer, useOwnSession } from './own-session.ts';
import { OpenTable, PassedTable } from './passing.tsx';

/**
 * A table for several people on one device. Its one lasting connection is a spectator's, which is also told who of them is
 * awaited. A person's own is open only while they are looking, so that behind the curtain the page has no secret to show.
 */
export function SharedDevice({ held }: { held: Key }): ReactNode {
  const passes = passesOf(held);
  const { id, code } = held;
  const { feed, connection } = useConnection({ id, code }, undefined, passes.map(({ token }) => token).join());
  const { parts, denied } = feed;
  const gone = parts && passes.find((_, index) => !parts.you.company?.[index])?.token;
  useEffect(() => {
    if (gone) discard({ id, code }, gone);
  }, [gone, id, code]);

  const manifest = useTable(held, feed);
  if (denied) return <DeadEnd message={denied.message} />;
  if (!parts || !connection || !manifest || gone) return <Connecting feed={feed} />;
  const common = { ...feed, parts, held, manifest, connection };
  const sharers = sharersAt(parts, passes);
  return parts.table.status === 'lobby' ? (
    <Gathering common={common} sharers={sharers} />
  ) : (
    <InPlay common={common} sharers={sharers} />
  );
}

export interface SharedProps {
  /** What all of them may see. */
  common: TableSession;
  /** The host first, if the host is one of them. */
  sharers: Sharer[];
}

function Gathering({ common, sharers }: SharedProps): ReactNode {
  const [chosen, choose] = useState<number>();
  const sharer = sharers.find(({ id }) => id === chosen) ?? sharers[0];
  const own = useOwnSession(common, sharer, true);
  const { id, code } = common.held;
  const isAlone = sharers.length === 1;
  useEffect(() => {
    if (isAlone) keep({ id, code }, { together: undefined });
  }, [isAlone, id, code]);
  // The start reaches the two connections one after the other.
  if (own?.parts.table.status !== 'lobby') return <Loading />;
  return (
    <Seated session={own}>
      <Lobby session={own}>
        <label className="field">
          <span>Choose a seat as</span>
          <select value={sharer?.id} onChange={({ target }) => choose(Number(target.value))}>
            <OptionList of={sharers.map((one) => [one.id, one.name])} />
          </select>
        </label>
      </Lobby>
    </Seated>
  );
}

function InPlay(shared: SharedProps): ReactNode {
  const { manifest } = shared.common;
  const { value: screens, error } = useLoaded(manifest.load);
  if (error) return <DeadEnd message="The game could not be loaded. Reload the page to try again." />;
  if (!screens || awaitsHistory(shared.common, screens)) return <Loading />;
  return screens.hidesNothing ? (
    <OpenTable {...shared} screens={screens} />
  ) : (
    <PassedTable {...shared} screens={screens} />
  );
}

function sharersAt(parts: Parts, passes: readonly Pass[]): Sharer[] {
  const { host, seats } = parts.table;
  const rank = ({ id }: Sharer): number => (id === host.id ? -1 : seats.findIndex(({ person }) => person?.id === id));
  return passes
    .flatMap(({ token }, index) => {
      const who = parts.you.company?.[index];
      return who ? { ...who, token, awaited: parts[`awaited:${who.id}`] === true } : [];
    })
    .sort((one, other) => rank(one) - rank(other));
}
