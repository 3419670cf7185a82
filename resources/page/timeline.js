// The Timeline view: everything that happened, a page at a time.

import { byId, h } from './dom.js';
import { eventsFor, eventsView } from './events.js';
import { button } from './parts.js';
import { redraw } from './redraw.js';
import { text } from './texts.js';

/** Where each page after the first begins. @type {string[]} */
const cursors = [];

/** @param {() => unknown} change */
function turnPage(change) {
  change();
  redraw();
  byId('verdict').scrollIntoView();
}

export function timelineView() {
  const events = eventsFor(String(new URLSearchParams({ before: cursors.at(-1) ?? '' })));
  const next = events?.next;
  return h('section', { id: 'timeline', class: 'card', tabindex: -1, 'aria-label': text('title.timeline') },
    eventsView(events, true),
    h('div', { class: 'actions' },
      cursors.length > 0 && button({ label: text('timeline.newer'), run: () => turnPage(() => cursors.pop()) }),
      next && button({ label: text('timeline.older'), run: () => turnPage(() => cursors.push(next)) })));
}
