// The list of conversations: beside the chat on a wide screen, and a drawer on a phone.

import { catalogue } from './catalogue.js';
import { confirmThen } from './dialog.js';
import { byId, h, render } from './dom.js';
import { icon, iconButton } from './icons.js';
import { membership } from './membership.js';
import { redraw } from './redraw.js';
import { text } from './texts.js';
import { threads } from './threads.js';

/** @typedef {import('./catalogue.js').Entry} Entry */

const dayMs = 24 * 60 * 60 * 1000;
/** As in frame.css. */
const isWide = matchMedia('(min-width: 860px)');
let isDrawerOpen = false;

isWide.addEventListener('change', () => setDrawerOpen(false));
byId('scrim').onclick = () => setDrawerOpen(false);
byId('sidebar').onkeydown = event => event.key === 'Escape' && setDrawerOpen(false);

/** @param {boolean} isOpen */
export function setDrawerOpen(isOpen) {
  const hasChanged = isOpen !== isDrawerOpen;
  isDrawerOpen = isOpen;
  redraw();
  if (hasChanged)
    requestAnimationFrame(() => byId(isOpen ? 'new' : 'menu')?.focus({ preventScroll: true }));
}

export function beginConversation() {
  threads.openNew();
  setDrawerOpen(false);
  if (isWide.matches)
    byId('message')?.focus();
}

/** @param {Entry} entry */
export const titleOf = entry => entry.title || text('photo');

export function drawSidebar() {
  byId('app').classList.toggle('drawer-open', isDrawerOpen);
  byId('main').inert = isDrawerOpen;
  byId('sidebar').inert = !isDrawerOpen && !isWide.matches;
  byId('sidebar').ariaLabel = text('conversations');
  const entries = catalogue.all();
  const periods = [...new Set(entries.map(periodOf))];
  render(byId('sidebar'),
    h('div', { class: 'brand' }, h('img', { src: 'icon.svg', alt: '' }), 'Mimamori'),
    h('button', { id: 'new', onclick: beginConversation }, icon('compose'), text('newConversation')),
    h('div', { class: 'entries' },
      entries.length === 0 ? h('p', { class: 'none' }, text('noConversations')) : null,
      periods.map(period => h('section', { key: period },
        h('h2', {}, text(`period.${period}`)),
        h('ul', {}, entries.filter(entry => periodOf(entry) === period).map(row))))),
    h('footer', {}, text('thisDevice', `${membership.deviceName()} · ${membership.shortId()}`)));
}

/** @param {Entry} entry */
function periodOf({ usedAt }) {
  const daysAgo = Math.ceil((new Date().setHours(0, 0, 0, 0) - usedAt) / dayMs);
  if (daysAgo <= 1)
    return daysAgo === 1 ? 'yesterday' : 'today';
  return daysAgo <= 7 ? 'week' : 'earlier';
}

/** @param {Entry} entry */
function row(entry) {
  const thread = threads.of(entry.id);
  const isOpen = thread === threads.current();
  const open = () => {
    threads.open(entry.id);
    setDrawerOpen(false);
  };
  return h('li', { key: entry.id, class: isOpen ? 'entry current' : 'entry' },
    h('button', { class: 'open', 'aria-current': isOpen, onclick: open },
      h('span', { class: 'title' }, titleOf(entry)),
      entry.hasExpired ? h('small', {}, text('expired.badge')) : null,
      thread.prompt ? h('small', { class: 'needed' }, text('needsYou')) : null,
      thread.isAnswering && !thread.prompt ? icon('spinner') : null),
    iconButton('trash', text('delete.label', titleOf(entry)), { class: 'round delete', onclick: () => erase(entry) }));
}

/** @param {Entry} entry */
function erase(entry) {
  confirmThen({
    title: text('delete.title'),
    detail: text('delete.detail', titleOf(entry)),
    action: text('delete.action'),
    failure: text('delete.failed'),
  }, () => threads.erase(entry.id));
}
