import { useContext, useEffect, useState } from 'react';
import { type Picture, pathOfPicture } from '../../engine/pictures.ts';
import { PictureScope } from './picture-scope.ts';

const RETRY_MS = 5000;

/** The address to show a picture by, from content or from a reference. There is none until it has been fetched. */
export function usePicture(picture: Picture | undefined): string | undefined {
  const source = useContext(PictureScope);
  const path = picture && pathOfPicture(picture);
  const [, setLoaded] = useState<string>();
  useEffect(() => {
    if (!path || !source) return undefined;
    let isWanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const load = (): void => {
      source.load(path).then(setLoaded, () => {
        if (isWanted) retry = setTimeout(load, RETRY_MS);
      });
    };
    load();
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [path, source]);
  return path ? source?.known(path) : picture;
}
