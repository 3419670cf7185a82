// One UI in a list, and what it shows when it is opened.

import { offerButton } from './actions.js';
import { h } from './dom.js';
import { eventsFor, eventsView } from './events.js';
import { stripView } from './history.js';
import { icon } from './icons.js';
import { facts, notes, pill, remark } from './parts.js';
import { text } from './texts.js';
import { live } from './time.js';

/** @param {UiProcess} process @param {Scene} scene */
function processView(process, scene) {
  return h('div', { key: process.id, class: 'process' },
    h('div', { class: 'heading' },
      pill(process.state, scene),
      h('span', { class: 'mono', title: process.id }, process.short_id),
      notes(process, scene)),
    facts(process.facts, scene),
    offerButton(process.offer, scene));
}

/** @param {UiRow} row @param {Scene} scene @param {Child[]} buttons */
function detailsView(row, scene, buttons) {
  return h('div', { class: 'details' },
    scene.stale ? null : row.advice.map(remark),
    row.processes.length > 0 && h('div', {},
      row.history && h('h3', {}, text('title.processes')),
      row.processes.map(process => processView(process, scene))),
    h('div', { class: 'closing' }, facts(row.facts, scene), buttons),
    // Last, so that no button moves from under the pointer when the story arrives or grows.
    row.history && h('div', {},
      h('h3', {}, text('title.story')),
      eventsView(eventsFor(row.history.story_query), false)));
}

/** @param {UiRow} row @param {Scene} scene @param {{open: boolean, toggle: () => void}} disclosure */
export function uiRowView(row, scene, { open, toggle }) {
  // A target's strip takes the place where an unregistered UI has its buttons.
  const buttons = row.offers.map(offer => offerButton(offer, scene));
  return h('li', { key: row.id, class: 'row' },
    h('button', { type: 'button', class: 'summary', 'aria-expanded': String(open), onclick: toggle },
      icon('chevron'),
      h('span', { class: 'name' },
        h('span', { class: 'what' },
          h('span', {}, h('bdi', { class: 'kind' }, row.kind), row.target && h('bdi', { class: 'target' }, row.target)),
          notes(row, scene)),
        h('span', { class: 'where muted' },
          h('bdi', { class: 'host' }, row.host),
          row.commits.map(commit => h('bdi', { class: 'mono' }, commit)))),
      pill(row.state, scene),
      h('span', { class: 'when muted' },
        !scene.stale && row.time_in_state && h('span', {}, live(row.time_in_state, scene.now)),
        h('span', {}, live(row.seen, scene.now))),
      row.history && stripView(row.history)),
    !row.history && h('div', { class: 'actions' }, buttons),
    open && detailsView(row, scene, row.history ? buttons : []));
}
