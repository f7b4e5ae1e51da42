import { type ReactNode, useState } from 'react';
import { loadServer, useLoaded } from '../api.ts';
import { DownloadButton, PAPER } from '../files.tsx';
import { SettingField } from '../home/setting-field.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { AddressChoice, useOrigin } from '../lobby/address.tsx';
import { manifestOf } from '../manifests.ts';
import type { SessionProps } from '../table/session.ts';
import { BackupButton } from './backup-button.tsx';

/** The cast list, the badges and the print kit of this table. */
export function Paperwork({ session, onClose }: SessionProps & { onClose(): void }): ReactNode {
  const { held, parts } = session;
  const [paper, setPaper] = useState<unknown>('a4');
  const { value: server } = useLoaded(loadServer);
  const origin = useOrigin(server);
  const printouts = Object.entries({
    badges: 'Badges',
    ...(parts.table.plan && { plan: 'Plan and timetable' }),
    ...manifestOf(parts.table.game)?.printouts,
  });
  const download = (file: string, name: string, label: string, more = ''): ReactNode => (
    <DownloadButton
      key={name}
      path={`/matches/${held.id}/${file}?origin=${encodeURIComponent(origin)}&paper=${paper}${more}`}
      name={`${held.code}-${name}`}
      token={() => held.token}
    >
      {label}
    </DownloadButton>
  );
  return (
    <Sheet title="Print and export" onClose={onClose} stacked>
      <p className="muted">
        These hold every badge’s code, the cast has everyone’s private link, and the kit may have teams’ secrets, so
        hand them out yourself. A badge signs in once, and its link opens <strong>{origin}</strong>.
      </p>
      {server?.loopbackOnly && (
        <p className="error">Phones cannot open that address. Start Brink with --lan before you print badges.</p>
      )}
      <AddressChoice server={server} />
      <SettingField setting={PAPER} value={paper} onChange={setPaper} />
      <div className="wrap">
        {printouts.map(([part, label]) => download('kit.pdf', `${part}.pdf`, label, `&only=${part}`))}
        {download('kit.pdf', 'kit.pdf', 'Whole print kit')}
      </div>
      <div className="wrap">
        {download('cast.xlsx', 'cast.xlsx', 'Cast as a workbook')}
        {download('cast.csv', 'cast.csv', 'Cast as CSV')}
      </div>
      <BackupButton held={held} />
    </Sheet>
  );
}
