// A target's recent states: a strip of bars for the eye, and a list in words.

import { h } from './dom.js';
import { icon } from './icons.js';
import { live } from './time.js';

const barPitch = 7;
const stripHeight = 26;

/** Height tells the states apart where colour does not. */
const barHeights = { lost: 22, late: 17, good: 11, quiet: 4, blank: 0.1 };

/** @param {TargetHistory} history */
export function stripView({ bars, summary }) {
  /** @type {Record<string, string>} */
  const paths = {};
  bars.forEach((known, index) => {
    const tone = known ?? 'blank';
    paths[tone] = `${paths[tone] ?? ''}M${(index + 0.5) * barPitch} ${stripHeight - 2}v-${barHeights[tone]}`;
  });
  const viewBox = `0 0 ${bars.length * barPitch} ${stripHeight}`;
  return h('svg', { class: 'strip', viewBox, role: 'img', 'aria-label': summary },
    Object.entries(paths).map(([tone, d]) => h('path', { key: tone, class: tone, d })));
}

/** @param {TargetHistory} history @param {Scene} scene */
export function changesView({ changes }, scene) {
  return h('ol', { class: 'timeline' }, changes.map(({ state, at, lasted }) => h('li', {},
    h('span', { class: `state ${state.tone}` }, icon(state.symbol), state.text),
    h('span', {}, live(at, scene.now)),
    h('span', {}, lasted))));
}
