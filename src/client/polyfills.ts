// What the oldest browsers lack. `test/compatibility.test.ts` names anything that the built client uses and this leaves out.
import '../protocol/polyfills.ts';

// @ts-expect-error: it has no types, and is loaded only for what it does
if (!('container' in document.documentElement.style)) void import('container-query-polyfill');
