import { createContext } from 'react';

/** Where the pictures of the table on screen come from. Each is given as an address, by its path. */
export interface PictureSource {
  known(path: string): string | undefined;
  load(path: string): Promise<string>;
}

export const PictureScope = createContext<PictureSource | undefined>(undefined);
