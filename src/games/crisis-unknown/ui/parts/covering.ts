/** The sheet on top, unless it is the one in which a facilitator has opened this table. */
function coveringSheet(): Element | undefined {
  const top = [...document.querySelectorAll('.sheet')].at(-1);
  return top?.querySelector('.cu-frame') ? undefined : top;
}

export function isCovered(): boolean {
  return coveringSheet() !== undefined;
}

/** Closes the sheets over the table from the top down, as Escape does, whether the game opened them or the shell. */
export function uncover(): void {
  const top = coveringSheet();
  if (!top) return;
  top.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }));
  requestAnimationFrame(() => requestAnimationFrame(() => top.isConnected || uncover()));
}
