import type { ReactNode } from 'react';
import { plural } from '../../engine/words.ts';
import { Invite } from '../lobby/invite.tsx';
import { Seats } from '../lobby/seats.tsx';
import type { Sitting } from './sitting.ts';
import { YourPlace } from './your-place.tsx';

/** Who is at a game in play, and the ways to change that. */
export function People({ sitting }: { sitting: Sitting }): ReactNode {
  const { spectators } = sitting.parts.presence;
  return (
    <div className="stack lobby">
      <YourPlace sitting={sitting} />
      <Seats sitting={sitting} />
      <p className="muted">
        <bdi translate="no">{sitting.parts.table.host.name}</bdi> is hosting.{' '}
        {spectators > 0 && `${plural(spectators, 'spectator')} watching.`}
      </p>
      <h3>Invite spectators</h3>
      <Invite code={sitting.held.code} />
    </div>
  );
}
