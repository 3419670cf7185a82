// What the targets and the unregistered UIs have in common: order, filter, paging, and rows that open.

import { h } from './dom.js';
import { icon } from './icons.js';
import { statesWorstFirst, uiLook } from './looks.js';
import { hostLabel, uiLabel } from './names.js';
import { note } from './notes.js';
import { button, emptyState, pill } from './parts.js';
import { redraw } from './redraw.js';
import { language, text } from './texts.js';
import { ago } from './time.js';

const pageSize = 50;
const filterThreshold = 10;
const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {Ui} ui A duplicate comes after the other troubles, and before what is merely unknown. */
function urgency({ display_state, duplicate }) {
  const rank = statesWorstFirst.indexOf(display_state);
  return duplicate ? Math.min(rank, statesWorstFirst.indexOf('unknown') - 0.5) : rank;
}

/**
 * @typedef {object} RowContent
 * @property {UiProcess[]} processes
 * @property {Child[]} notes
 * @property {() => Child[]} details
 * @property {string} [timeInState]
 * @property {Child} [strip]
 * @property {Child[]} [buttons]
 */

/** @template {Ui} Row */
export class UiList {
  #idOf;
  /** @type {Set<string>} */
  #open = new Set();
  #filter = '';
  #limit = pageSize;
  /** Rows are sorted once for each status, however often they are drawn. @type {WeakMap<Row[], Row[]>} */
  #sorted = new WeakMap();

  /** @param {(row: Row) => string} idOf */
  constructor(idOf) {
    this.#idOf = idOf;
  }

  /** @param {Row[]} rows @param {string} label */
  filterView(rows, label) {
    /** @param {Event & {target: HTMLInputElement}} event */
    const oninput = event => {
      this.#filter = event.target.value;
      this.#limit = pageSize;
      redraw();
    };
    return (rows.length > filterThreshold || this.#filter !== '') && h('input', {
      type: 'search',
      value: this.#filter,
      placeholder: text('list.filter'),
      'aria-label': label,
      oninput,
    });
  }

  /** @param {Row[]} rows @param {Scene} scene @param {(row: Row) => RowContent} contentOf */
  view(rows, scene, contentOf) {
    const matching = this.#matching(this.#inOrder(rows));
    if (matching.length === 0)
      return [emptyState(text('list.no_match'), h('p', {}, text('list.no_match_advice')))];
    const shown = matching.filter((row, index) => index < this.#limit || this.#open.has(this.#idOf(row)));
    const showMore = () => {
      this.#limit += pageSize;
      redraw();
    };
    return [
      h('ul', { class: 'rows' }, shown.map(row => this.#rowView(row, scene, contentOf(row)))),
      shown.length < matching.length && h('div', { class: 'more' },
        text('list.shown', shown.length, matching.length.toLocaleString(language())),
        button({ label: text('button.more'), run: showMore })),
    ];
  }

  /** @param {Row[]} rows */
  #inOrder(rows) {
    const sorted = this.#sorted.get(rows) ?? [...rows].sort((a, b) => urgency(a) - urgency(b)
      || collator.compare(a.ui_kind, b.ui_kind)
      || collator.compare(hostLabel(a), hostLabel(b))
      || collator.compare(a.target_id, b.target_id)
      || collator.compare(this.#idOf(a), this.#idOf(b)));
    this.#sorted.set(rows, sorted);
    return sorted;
  }

  /** @param {Row[]} rows */
  #matching(rows) {
    const words = this.#filter.toLowerCase().split(/\s+/).filter(Boolean);
    return words.length === 0 ? rows : rows.filter(row => {
      const searched = `${uiLabel(row)} ${uiLook(row.display_state).label}`.toLowerCase();
      return words.every(word => searched.includes(word));
    });
  }

  /** @param {Row} row @param {Scene} scene @param {RowContent} content */
  #rowView(row, scene, { processes, notes, details, timeInState, strip, buttons }) {
    const id = this.#idOf(row);
    const open = this.#open.has(id);
    const toggle = () => {
      if (!this.#open.delete(id))
        this.#open.add(id);
      redraw();
    };
    const look = uiLook(row.display_state);
    const commits = new Set(processes.map(process => process.commit?.slice(0, 12)).filter(Boolean));

    return h('li', { key: id, class: 'row' },
      h('button', { type: 'button', class: 'summary', 'aria-expanded': String(open), onclick: toggle },
        icon('chevron'),
        h('span', { class: 'name' },
          h('span', { class: 'what' },
            h('span', {},
              h('bdi', { class: 'kind' }, row.ui_kind),
              row.target_id !== 'default' && h('bdi', { class: 'target' }, row.target_id)),
            scene.stale ? note('quiet', text('note.last_known', look.label)) : notes),
          h('span', { class: 'where muted' },
            h('bdi', { class: 'host' }, hostLabel(row)),
            [...commits].map(commit => h('bdi', { class: 'mono' }, commit)))),
        pill(look, scene),
        h('span', { class: 'when muted' },
          !scene.stale && timeInState && h('span', {}, timeInState),
          h('span', {}, row.last_seen_at
            ? text('list.seen', ago(scene.now - Date.parse(row.last_seen_at)))
            : text('list.not_seen'))),
        strip),
      buttons && h('div', { class: 'actions' }, buttons),
      open && h('div', { class: 'details' }, details()));
  }
}
