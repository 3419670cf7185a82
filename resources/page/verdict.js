// The one sentence at the top, and its age.

import { h } from './dom.js';
import { icon } from './icons.js';
import { withCode } from './parts.js';
import { failureText, text, words } from './texts.js';
import { ago } from './time.js';

/** @typedef {import('./feed.js').Feed} Feed */

/** @param {Feed} feed @returns {Look} */
export function verdictOf({ state, view }) {
  return state === 'current' && view ? view.verdict : words().looks[state === 'lost' ? 'lost' : 'checking'];
}

/** @param {Feed} feed */
export function verdictView(feed) {
  const verdict = verdictOf(feed);
  const ageKey = feed.state === 'current' ? 'verdict.age' : 'verdict.old_age';
  return h('section', { id: 'verdict', class: verdict.tone },
    h('span', { class: 'emblem' }, icon(verdict.symbol)),
    h('div', {},
      h('h1', { 'aria-live': 'polite' }, verdict.text),
      feed.view && h('p', { class: 'muted' }, text(ageKey, ago(feed.age))),
      feed.state === 'lost' && h('p', { class: 'muted' },
        withCode(feed.failure ? failureText(feed.failure) : text('verdict.lost_advice')))));
}
