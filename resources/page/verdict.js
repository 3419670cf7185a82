// The one sentence at the top, and its age.

import { h } from './dom.js';
import { icon } from './icons.js';
import { serviceLook } from './looks.js';
import { withCode } from './parts.js';
import { counted, failureText, text } from './texts.js';
import { ago } from './time.js';

/** @typedef {import('./feed.js').Feed} Feed */

/** @param {Service} service @returns {Look} */
function verdictWithoutStatus(service) {
  const key = {
    stopped: 'verdict.stopped',
    starting: 'verdict.starting',
    stopping: 'verdict.stopping',
    failed: service.crashed ? 'verdict.crashed' : 'verdict.failed',
    running: null,
    not_installed: null,
    unavailable: null,
  }[service.state];
  return key
    ? { ...serviceLook(service), label: text(key) }
    : { tone: 'lost', shape: 'triangle', label: text('verdict.unreachable') };
}

/** @param {Status} status @returns {Look} */
function verdictOfStatus({ attention, brain, targets }) {
  if (brain.state === 'stopping')
    return { tone: 'quiet', shape: 'clock', label: text('verdict.stopping') };
  if (attention > 0) {
    const tone = targets.some(target => target.display_state === 'not_running') ? 'lost' : 'late';
    const label = counted(attention, 'verdict.attention_one', 'verdict.attention_many');
    return { tone, shape: 'triangle', label: brain.halt ? `${text('verdict.halted')} · ${label}` : label };
  }
  if (brain.halt)
    return { tone: 'late', shape: 'pause', label: text('verdict.halted') };
  if (targets.length === 0)
    return { tone: 'quiet', shape: 'info', label: text('verdict.nothing_registered') };
  const unknown = targets.filter(target => target.display_state === 'unknown').length;
  if (unknown > 0)
    return { tone: 'quiet', shape: 'clock', label: counted(unknown, 'verdict.awaited_one', 'verdict.awaited_many') };
  const label = counted(targets.length, 'verdict.running_one', 'verdict.running_many');
  return { tone: 'good', shape: 'check', label };
}

/** @param {Feed} feed @returns {Look} */
export function verdictOf({ state, overview }) {
  if (state === 'lost')
    return { tone: 'late', shape: 'slash', label: text('verdict.lost') };
  if (state === 'checking' || !overview)
    return { tone: 'quiet', shape: 'clock', label: text('verdict.checking') };
  return overview.status ? verdictOfStatus(overview.status) : verdictWithoutStatus(overview.service);
}

/** @param {Feed} feed */
export function verdictView(feed) {
  const { tone, shape, label } = verdictOf(feed);
  const ageKey = feed.state === 'current' ? 'verdict.age' : 'verdict.old_age';
  return h('section', { id: 'verdict', class: tone },
    h('span', { class: 'emblem' }, icon(shape)),
    h('div', {},
      h('h1', { 'aria-live': 'polite' }, label),
      feed.overview && h('p', { class: 'muted' }, text(ageKey, ago(feed.age))),
      feed.state === 'lost' && h('p', { class: 'muted' },
        feed.failure ? failureText(feed.failure) : withCode(text('verdict.lost_advice')))));
}
