import { Html } from './html.ts';

/** One for each value that a sweep may have. */
const SERIES = '#6f9fd0 #eba34b #63b79a #c98bbd #a8a8a8 #d9c84e #3f6fb5 #c9652f #3c8a5a #8f62b3 #7fd0dc #e58585'.split(
  ' ',
);

export const STYLE: Html = new Html(`
* { box-sizing: border-box }
body { margin: 0; background: #f4f2ee; color: #1d232b; font: 15px/1.45 system-ui, sans-serif }
main { max-width: 1180px; margin: auto; padding: 32px 14px 48px }
h1 { margin: 0; font: 700 2.1rem/1.15 Georgia, serif }
h2 { margin: 0 0 12px; font-size: 1rem }
p { margin: 6px 0 }
code { font-size: .85rem; overflow-wrap: anywhere }
header { margin-bottom: 20px }
.eyebrow { font-size: .75rem; font-weight: 700; letter-spacing: .1em; text-transform: uppercase }
.eyebrow, .note, .interval, .scale, figcaption { color: #59626e }
.note, .interval, .scale, figcaption { font-size: .8rem }
.exhibits { columns: 2 440px; column-gap: 16px }
section { margin-bottom: 16px; padding: 16px; border: 1px solid #dfdbd3; border-radius: 10px; background: #fff; break-inside: avoid }
.verdict { border-left: 5px solid #2f7d5b }
.verdict.is-flagged { border-left-color: #b3401d }
.verdict h2, .verdict ul { margin: 0 }
.verdict ul { padding: 6px 0 0 20px }
mark { background: none; color: #b3401d }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th { width: 40%; padding: 0 10px 0 0; font-size: .875rem; font-weight: 400; line-height: 1.2; text-align: left; overflow-wrap: anywhere }
td { padding: 1px 0 }
tbody tr:first-child > * { padding-top: 4px }
tbody tr:last-child > td { padding-bottom: 4px }
tbody + tbody { border-top: 1px solid #f0eee9 }
.value, .interval { width: 1%; padding-left: 8px; text-align: right; white-space: nowrap }
.value { font-size: .875rem; font-weight: 600 }
.track { position: relative; height: 18px }
.track i { position: absolute }
.fair { top: -1px; bottom: -1px; background: #cfe8d9 }
.bar { top: 3px; bottom: 3px; border-radius: 0 3px 3px 0; background: var(--series) }
.whisker { top: 5px; bottom: 5px; border: solid #1d232b; border-width: 0 1.5px; background: linear-gradient(#1d232b 0 0) center / 100% 1.5px no-repeat }
${SERIES.map((colour, index) => `.series-${index} { --series: ${colour} }`).join('\n')}
.legend { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 4px 18px; margin: 0 0 8px; padding: 8px 0; background: #f4f2ee; list-style: none }
.legend i { display: inline-block; width: 12px; height: 12px; margin-right: 6px; border-radius: 3px; background: var(--series) }
figure { margin: 0 0 10px }
svg { display: block; width: 100%; text-anchor: middle }
.histogram rect { fill: var(--series) }
.histogram path { stroke: #9aa1aa }
.histogram text { fill: #59626e; font-size: 10px }
.map { border-radius: 6px; background: #d5e5ee; font-size: 7.5px }
.scale { display: flex; align-items: center; gap: 8px }
.scale i { flex: 0 1 200px; height: 10px; border-radius: 2px }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
@media (max-width: 480px) { .interval { display: none } }
`);
