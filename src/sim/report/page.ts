import { at } from '../../engine/lists.ts';
import { type Comparison, compare, extentOf, type Findings, flagsOf, LENGTH_TITLE, verdictOf } from '../findings.ts';
import { barChart, heatMaps, histograms } from './charts.ts';
import { type Html, html } from './html.ts';
import { STYLE } from './style.ts';

/** One page that needs no script, font or network. `command` is how to make it again. */
export function report(all: readonly Findings[], command: string): string {
  const { title } = at(all, 0).run.ruleset.game;
  const key = all.map(({ variant }, index) => html`<li class="series-${index}"><i></i>${variant}</li>`);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}: balance report</title>
<style>${STYLE}</style>
</head>
<body><main>
<header>
  <p class="eyebrow">Brink balance report</p>
  <h1>${title}</h1>
  <p>${extentOf(all)}</p>
  <p><code>${command}</code></p>
</header>
${verdict(all)}
${all.length > 1 && html`<ul class="legend" aria-label="Values compared">${key}</ul>`}
<div class="exhibits">${compare(all).map((comparison) => section(comparison, all))}</div>
<p class="note">These are games between bots. A whisker is a 95% interval, and a green band is the range that counts as
balanced. A rate is flagged when its whole interval lies outside that range.</p>
</main></body>
</html>
`.text;
}

function verdict(all: readonly Findings[]): Html {
  const flags = flagsOf(all).map((flag) => html`<li>${flag}</li>`);
  return html`<section class="verdict${flags.length > 0 && ' is-flagged'}"><h2>${verdictOf(all)}</h2>
    ${flags.length > 0 && html`<ul>${flags}</ul>`}</section>`;
}

function section(comparison: Comparison, all: readonly Findings[]): Html {
  const { type, title } = comparison.exhibit;
  const chart = type === 'map' ? heatMaps(comparison, all) : barChart(comparison, all);
  return html`<section><h2>${title}</h2>${title === LENGTH_TITLE && histograms(all)}${chart}</section>`;
}
