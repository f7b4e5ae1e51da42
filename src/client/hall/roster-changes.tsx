import { Fragment, type ReactNode, useState } from 'react';
import type { Place } from '../../engine/types.ts';
import { plural } from '../../engine/words.ts';
import { CHANGE_NAMES, describeChange } from '../../protocol/cast-changes.ts';
import type { CastChange, RosterPreview } from '../../protocol/files.ts';
import { loadServer, useLoaded } from '../api.ts';
import { DownloadButton, PAPER } from '../files.tsx';
import { SettingField } from '../home/setting-field.tsx';
import type { Key } from '../keyring.ts';
import { Button } from '../kit/button.tsx';
import { useOrigin } from '../lobby/address.tsx';

/** Who a further list adds, moves and drops. */
export function Changes({ changes, seats }: { changes: readonly CastChange[]; seats: readonly Place[] }): ReactNode {
  return (
    <section className="roster-part" aria-label="Changes">
      <h3>What changes</h3>
      {changes.length > 0 && (
        <ul className="plain-list roster-changes">
          {changes.map((change, index) => (
            <li key={index}>
              <strong className={`is-${change.kind}`}>{CHANGE_NAMES[change.kind]}</strong>{' '}
              <span>
                <bdi>{change.name}</bdi> <span className="muted">{describeChange(change, seats)}</span>
              </span>
            </li>
          ))}
        </ul>
      )}
      <BadgesDue changes={changes} />
    </section>
  );
}

interface ReprintProps {
  held: Key;
  preview: RosterPreview;
  onDone(): void;
}

/** Offers the badges that an accepted list has made necessary. */
export function Reprint({ held, preview: { changes, reprint }, onDone }: ReprintProps): ReactNode {
  const [paper, setPaper] = useState<unknown>('a4');
  const { value: server } = useLoaded(loadServer);
  const query = new URLSearchParams({ origin: useOrigin(server), paper: `${paper}`, seats: reprint.join(',') });
  return (
    <div className="stack">
      <p role="status">The seats are kept.</p>
      <BadgesDue changes={changes} />
      <SettingField setting={PAPER} value={paper} onChange={setPaper} />
      <div className="actions">
        <Button onClick={onDone}>Done</Button>
        <DownloadButton
          tone="primary"
          path={`/matches/${held.id}/kit.pdf?${query}`}
          name={`${held.code}-new-badges.pdf`}
          token={() => held.token}
        >
          Print {plural(reprint.length, 'badge')}
        </DownloadButton>
      </div>
    </div>
  );
}

function BadgesDue({ changes }: { changes: readonly CastChange[] }): ReactNode {
  const due = changes.filter(({ to }) => to.length > 0);
  if (due.length === 0) return <p>Nobody moves, and no badge needs printing again.</p>;
  return (
    <p>
      <strong>{plural(due.length, 'badge')} to print:</strong>{' '}
      {due.map(({ name }, index) => (
        <Fragment key={index}>
          {index > 0 && ', '}
          <bdi>{name}</bdi>
        </Fragment>
      ))}
      .
    </p>
  );
}
