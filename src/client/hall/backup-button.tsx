import type { ReactNode } from 'react';
import { DownloadButton } from '../files.tsx';
import type { Key } from '../keyring.ts';

/** The whole match, as a file that another Brink can open. */
export function BackupButton({ held }: { held: Key }): ReactNode {
  const name = `${held.code}.brink`;
  return (
    <>
      <p className="muted">
        A backup holds the game as it stands, with every secret. If the server dies, run{' '}
        <code>brink import {name}</code> on a spare laptop.
      </p>
      <div className="wrap">
        <DownloadButton path={`/matches/${held.id}/backup.brink`} name={name} token={() => held.token}>
          Backup
        </DownloadButton>
      </div>
    </>
  );
}
