import { type ReactNode, Suspense } from 'react';
import type { Editing, OwnPage } from '../../../../../../client/kit/studio.ts';
import type { Reference } from '../../../../public/reference.ts';
import type { World } from '../../../../ui/studio/world.ts';
import { MapEditor } from './editor.tsx';

export const mapPage: OwnPage<World> = {
  id: 'map',
  title: 'Map',
  covers: ['mapPicture', 'theaters', 'regions', 'cities', 'markets'],
  Editor,
};

function Editor(editing: Editing<World>): ReactNode {
  const change: Editing<Reference>['change'] = (edit, gesture) =>
    editing.change((now) => ({ ...now, ...edit(now) }), gesture);
  return (
    <Suspense fallback={<p className="muted">Fetching the atlas…</p>}>
      <MapEditor {...editing} change={change} />
    </Suspense>
  );
}
