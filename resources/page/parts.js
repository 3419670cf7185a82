// The small pieces that views are made of.

import { h } from './dom.js';
import { icon } from './icons.js';
import { uiLook } from './looks.js';
import { text } from './texts.js';
import { dateAndTime } from './time.js';
import { showToast } from './toast.js';

/** An old state is shown as unknown. @param {Look} look @param {Scene} scene */
export function pill(look, scene) {
  const { tone, shape, label } = scene.stale ? uiLook('unknown') : look;
  return h('span', { class: `pill ${tone}` }, icon(shape), label);
}

/**
 * A blocked button stays focusable and says why when pressed, since a finger cannot hover.
 * @param {{label: string, name?: string, kind?: 'primary' | 'danger', blocked?: string, run: () => unknown}} button
 *     `name` tells a screen reader what the label alone does not.
 */
export function button({ label, name, kind, blocked, run }) {
  /** @param {MouseEvent} event */
  const onclick = event => {
    if (blocked)
      showToast('quiet', blocked);
    else if (event.detail < 2) // The second half of a double click may land on the row that moved up.
      run();
  };
  return h('button', {
    type: 'button',
    class: `button ${kind ?? ''}`,
    'aria-label': name,
    'aria-disabled': Boolean(blocked),
    title: blocked || null,
    onclick,
  }, label);
}

/** Sets what a text has between backticks as code. @param {string} sentence */
export function withCode(sentence) {
  return sentence.split('`').map((piece, index) => (index % 2 ? h('code', {}, piece) : piece));
}

/** @param {Tone} tone @param {Look['shape']} shape @param {...(Child | Child[])} content */
export function notice(tone, shape, ...content) {
  return h('div', { class: `notice ${tone}` }, icon(shape), h('div', {}, ...content));
}

/** @param {string} title @param {...(Child | Child[])} advice */
export function emptyState(title, ...advice) {
  return h('div', { class: 'empty' }, h('h3', {}, title), ...advice);
}

/** @param {[label: string, value: Child][]} pairs A missing value is said to be unknown. */
export function facts(pairs) {
  return h('dl', { class: 'facts' }, pairs.map(([label, value]) =>
    h('div', {}, h('dt', {}, label), h('dd', {}, value || text('fact.unknown')))));
}

/** @param {string | null} value */
export function mono(value) {
  return value && h('span', { class: 'mono' }, value);
}

/** @param {string | null} timestamp */
export function moment(timestamp) {
  return timestamp && h('time', { datetime: timestamp }, dateAndTime(timestamp));
}
