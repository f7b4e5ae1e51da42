import { type ReactNode, Suspense } from 'react';
import type { Editing, OwnPage } from '../../../../../../client/kit/studio.ts';
import type { Reference } from '../../../../public/reference.ts';
import { MapEditor } from './editor.tsx';

export const mapPage: OwnPage<Reference> = {
  id: 'map',
  title: 'Map',
  covers: ['mapPicture', 'theaters', 'regions', 'cities', 'markets'],
  Editor,
};

function Editor(editing: Editing<Reference>): ReactNode {
  return (
    <Suspense fallback={<p className="muted">Fetching the atlas…</p>}>
      <MapEditor {...editing} />
    </Suspense>
  );
}
