// What the oldest browsers lack. `test/compatibility.test.ts` names anything that the built client uses and this leaves out.
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';

// @ts-expect-error: it has no types, and is loaded only for what it does
if (!('container' in document.documentElement.style)) void import('container-query-polyfill');
