// A target's recent states: a strip of bars for the eye, and a timeline in words.

import { h } from './dom.js';
import { icon } from './icons.js';
import { statesWorstFirst, uiLook } from './looks.js';
import { moment } from './parts.js';
import { counted, text } from './texts.js';
import { duration, hour, minute } from './time.js';

const barCount = 30;
const barPitch = 7;
const stripHeight = 26;
const timelineLength = 8;
/** Height tells the states apart where colour does not. */
const barHeights = { lost: 22, late: 17, good: 11, quiet: 4, blank: 0.1 };

/** The Brain keeps history in memory, so the strips cover its uptime, up to a day. @param {Scene} scene */
export function historySpan({ overview, now }) {
  const uptime = now - Date.parse(overview.status?.brain.started_at ?? '');
  return [minute, 5 * minute, 15 * minute, hour, 6 * hour].find(span => span >= uptime) ?? 24 * hour;
}

/** @param {StateChange[]} history @param {number} now */
function periodsOf(history, now) {
  return history.map((change, index) => ({
    ...change,
    from: Date.parse(change.at),
    until: index + 1 < history.length ? Date.parse(history[index + 1].at) : now,
  }));
}

/** @param {Scene} scene When the history ends: now, or when it was last read. */
function knownUntil({ stale, overview, now }) {
  return stale ? Date.parse(overview.status?.generated_at ?? '') : now;
}

/** A bar shows the worst state of its time, so no outage is lost. @param {Target} target @param {Scene} scene */
export function stripView({ history }, scene) {
  const span = historySpan(scene);
  const barTime = span / barCount;
  const start = (Math.floor(scene.now / barTime) + 1) * barTime - span;
  const periods = periodsOf(history, knownUntil(scene)).filter(period => period.until >= start);

  /** @type {Record<string, string>} */
  const paths = {};
  for (let bar = 0; bar < barCount; ++bar) {
    const from = start + bar * barTime;
    const during = periods.filter(period => period.from < from + barTime && period.until >= from);
    const worst = statesWorstFirst.find(state => during.some(period => period.display_state === state));
    const tone = worst ? uiLook(worst).tone : 'blank';
    paths[tone] = `${paths[tone] ?? ''}M${(bar + 0.5) * barPitch} ${stripHeight - 2}v-${barHeights[tone]}`;
  }

  const troubles = periods.filter(({ display_state }) => !['running', 'unknown'].includes(display_state)).length;
  const summary = troubles ? counted(troubles, 'history.trouble_one', 'history.trouble_many') : text('history.calm');
  const viewBox = `0 0 ${barCount * barPitch} ${stripHeight}`;
  return h('svg', { class: 'strip', viewBox, role: 'img', 'aria-label': summary },
    Object.entries(paths).map(([tone, d]) => h('path', { key: tone, class: tone, d })));
}

/** Newest first. @param {Target} target @param {Scene} scene */
export function timelineView({ history }, scene) {
  const periods = periodsOf(history, knownUntil(scene)).slice(-timelineLength).reverse();
  return h('ol', { class: 'timeline' }, periods.map(({ at, display_state, from, until }) => {
    const { tone, shape, label } = uiLook(display_state);
    return h('li', {},
      h('span', { class: `state ${tone}` }, icon(shape), label),
      moment(at),
      h('span', {}, duration(until - from)));
  }));
}
