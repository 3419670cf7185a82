// A target's past states as a strip of bars, with the share of the observed time that it ran.

import { h } from './dom.js';

const barPitch = 7;
const stripHeight = 26;

/** Height tells the states apart where colour does not. */
const barHeights = { lost: 22, late: 17, good: 11, quiet: 4, blank: 0.1 };

/** @param {TargetHistory} history */
export function stripView({ bars, share, summary }) {
  /** @type {Record<string, string>} */
  const paths = {};
  bars.forEach((known, index) => {
    const tone = known ?? 'blank';
    paths[tone] = `${paths[tone] ?? ''}M${(index + 0.5) * barPitch} ${stripHeight - 2}v-${barHeights[tone]}`;
  });
  const viewBox = `0 0 ${bars.length * barPitch} ${stripHeight}`;
  return h('span', { class: 'history', title: summary },
    h('svg', { class: 'strip', viewBox, role: 'img', 'aria-label': summary },
      Object.entries(paths).map(([tone, d]) => h('path', { key: tone, class: tone, d }))),
    h('span', { class: 'ran muted', 'aria-hidden': true }, share));
}
