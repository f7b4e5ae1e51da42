import { useEffect, useEffectEvent } from 'react';
import { currentPath } from './site.ts';

/** The ways to close what is open, the topmost last. */
const open: (() => void)[] = [];

/** The page for which history is on a spare entry, which is there for Back to use up. */
let spareFor: string | undefined;

/** A spare entry is left in place when a sheet is closed by hand, and stepped over when nothing is open. */
export function catchBack(): void {
  const note = (): void => {
    spareFor = history.state?.spare ? currentPath() : undefined;
  };
  note();
  // The router announces these two, which a browser does not.
  for (const change of ['pushState', 'replaceState']) addEventListener(change, note);
  addEventListener('popstate', () => {
    const usedUp = spareFor === currentPath() && !history.state?.spare && !location.hash;
    note();
    if (!usedUp) return;
    const close = open.at(-1);
    if (close) close();
    else history.back();
    // What was closed may lie over something else, or may have stayed open.
    setTimeout(addSpareEntry);
  });
}

/** For as long as a component is shown, Back closes it and does not leave the page. */
export function useBackCloses(onClose: () => void): void {
  const closeNow = useEffectEvent(onClose);
  useEffect(() => {
    const close = (): void => closeNow();
    open.push(close);
    addSpareEntry();
    return () => void open.splice(open.indexOf(close), 1);
  }, []);
}

function addSpareEntry(): void {
  if (open.length > 0 && !history.state?.spare) history.pushState({ spare: true }, '');
}
