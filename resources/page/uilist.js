// The two lists of UIs. The server orders, filters and cuts them; here is only what the reader has asked for.

import { h } from './dom.js';
import { button, emptyState } from './parts.js';
import { redraw } from './redraw.js';
import { stored } from './stored.js';
import { language, text, words } from './texts.js';
import { uiRowView } from './uirow.js';

const pageSize = 50;
const filterThreshold = 10;
// These two keep the request within the server's limit on a head.
const longestFilter = 200;
const mostRowsKept = 100;

const wishes = { targets: { filter: '', limit: pageSize }, unregistered: { filter: '', limit: pageSize } };
/** @type {Set<string>} */
const openRows = new Set();

const span = stored('localStorage', 'span');

/** For the request of a view. */
export function listParameters() {
  return {
    targets_filter: wishes.targets.filter,
    targets_limit: String(wishes.targets.limit),
    unregistered_filter: wishes.unregistered.filter,
    unregistered_limit: String(wishes.unregistered.limit),
    span: span.get(),
    open: [...openRows].slice(-mostRowsKept).join(),
  };
}

/** @param {keyof wishes} name @param {Scene} scene @param {string} label */
function filterView(name, scene, label) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const oninput = event => {
    wishes[name] = { filter: event.target.value, limit: pageSize };
    scene.reread();
  };
  return (scene.view[name].total > filterThreshold || wishes[name].filter !== '') && h('input', {
    type: 'search',
    value: wishes[name].filter,
    maxlength: longestFilter,
    placeholder: text('list.filter'),
    'aria-label': label,
    oninput,
  });
}

/** @param {string} id */
function disclosureOf(id) {
  const toggle = () => {
    if (!openRows.delete(id))
      openRows.add(id);
    redraw();
  };
  return { open: openRows.has(id), toggle };
}

/** @param {keyof wishes} name @param {Scene} scene */
function rowsView(name, scene) {
  const { rows, matching, empty } = scene.view[name];
  const showMore = () => {
    wishes[name].limit += pageSize;
    scene.reread();
  };
  return h('div', { class: 'card' },
    rows.length === 0
      ? emptyState(empty)
      : h('ul', { class: 'rows' }, rows.map(row => uiRowView(row, scene, disclosureOf(row.id)))),
    rows.length < matching && h('div', { class: 'more' },
      text('list.shown', rows.length.toLocaleString(language()), matching.toLocaleString(language())),
      button({ label: text('list.more'), run: showMore })));
}

/** @param {Scene} scene */
function spanChooser(scene) {
  /** @param {Event & {target: HTMLSelectElement}} event */
  const onchange = event => {
    span.set(event.target.value);
    scene.reread();
  };
  return h('select', { class: 'span', 'aria-label': text('list.span'), onchange },
    words().spans.map(({ name, title }) => h('option', { value: name, selected: name === scene.view.span }, title)));
}

/** @param {Scene} scene */
export function targetsView(scene) {
  const { targets } = scene.view;
  return h('section', { id: 'targets', tabindex: -1, 'aria-labelledby': 'targets-title' },
    h('div', { class: 'heading' },
      h('h2', { id: 'targets-title' }, text('title.targets')),
      targets.total > 0 && [
        h('span', { class: 'count' }, targets.count),
        spanChooser(scene),
        filterView('targets', scene, text('list.filter_targets')),
      ]),
    rowsView('targets', scene));
}

/** @param {Scene} scene */
export function unregisteredView(scene) {
  const { total, count } = scene.view.unregistered;
  return total > 0 && h('section', { id: 'unregistered', tabindex: -1, 'aria-labelledby': 'unregistered-title' },
    h('div', { class: 'heading' },
      h('h2', { id: 'unregistered-title' }, text('title.unregistered')),
      h('span', { class: 'count' }, count),
      filterView('unregistered', scene, text('list.filter_unregistered'))),
    h('p', { class: 'muted' }, text('list.unregistered_intro')),
    rowsView('unregistered', scene));
}
