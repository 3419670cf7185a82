// The small pieces that views are made of.

import { h } from './dom.js';
import { icon } from './icons.js';
import { words } from './texts.js';
import { live } from './time.js';
import { showToast } from './toast.js';

/** An old state is shown as unknown. @param {Look} state @param {Scene} scene */
export function pill(state, scene) {
  const { tone, symbol, text } = scene.stale ? words().looks.unknown : state;
  return h('span', { class: `pill ${tone}` }, icon(symbol), text);
}

/** The short remarks beside a state. @param {{state: State, notes: Look[]}} row @param {Scene} scene */
export function notes(row, scene) {
  const shown = scene.stale ? [{ tone: 'quiet', text: row.state.last_known }] : row.notes;
  return shown.map(({ tone, text }) => h('span', { class: `note ${tone}` }, text));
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
      showToast({ tone: 'quiet', symbol: 'info', text: blocked });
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

/** Sets the commands that a sentence quotes as code. @param {string} sentence */
export function withCode(sentence) {
  return sentence.split(/["「]((?:mimamori|ollama) [^"」]+)["」]/)
    .map((piece, index) => (index % 2 ? h('code', {}, piece) : piece));
}

/** @param {Look} look */
export function paragraphs({ text }) {
  const lines = text.split('\n');
  return lines.map((line, index) => h(index === 0 && lines.length > 1 ? 'strong' : 'p', {}, withCode(line)));
}

/** @param {Look} look */
export function notice(look) {
  return h('div', { class: `notice ${look.tone}` }, icon(look.symbol), h('div', {}, paragraphs(look)));
}

/** @param {string} text */
export function remark(text) {
  return notice({ tone: 'quiet', symbol: 'info', text });
}

/** @param {EmptyState} empty */
export function emptyState({ title, advice, command }) {
  return h('div', { class: 'empty' }, h('h3', {}, title), h('p', {}, withCode(advice)),
    command && h('p', {}, h('code', {}, command)));
}

/** @param {Fact[]} list @param {Scene} scene */
export function facts(list, scene) {
  return list.length > 0 && h('dl', { class: 'facts' }, list.map(({ title, value, tone, is_code, detail }) => {
    const known = live(value, scene.now);
    return h('div', {},
      h('dt', {}, title),
      h('dd', { class: tone ?? (known && is_code ? 'mono' : null), title: detail },
        known || words().looks.unknown.text));
  }));
}
