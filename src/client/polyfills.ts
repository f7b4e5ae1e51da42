/**
 * Fetches what the oldest browsers lack, for them alone. `test/compatibility.test.ts` names anything that the built client
 * uses and this leaves out. The first script's modules run before it, and so cannot use any of it as they load.
 */
export async function loadPolyfills(): Promise<void> {
  // @ts-expect-error: it has no types, and is loaded only for what it does
  if (!('container' in document.documentElement.style)) void import('container-query-polyfill');
  if (!Array.prototype.toSorted) await import('../protocol/polyfills.ts');
}
