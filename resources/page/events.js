// A part of the timeline in words: a page of everything, or one target's story.

import { readTimeline } from './api.js';
import { h } from './dom.js';
import { icon } from './icons.js';
import { notice, withCode } from './parts.js';
import { redraw } from './redraw.js';
import { failureText, language, words } from './texts.js';
import { day, live, second, timeOfDay } from './time.js';

const rereadInterval = 3 * second;

/** @type {Map<string, {askedAt: number, events?: Events}>} */
const readings = new Map();

export function forgetEvents() {
  readings.clear();
}

/**
 * What was last read, and nothing before the first answer. What is drawn is thereby kept current.
 * @param {string} query
 */
export function eventsFor(query) {
  const key = `${language()} ${query}`;
  const reading = readings.get(key) ?? { askedAt: -Infinity };
  readings.set(key, reading);
  if (performance.now() - reading.askedAt > rereadInterval) {
    reading.askedAt = Infinity;
    readTimeline(query).then(({ value, error }) => {
      reading.askedAt = performance.now();
      reading.events = error
        ? { lines: [], notices: [{ tone: 'late', symbol: 'triangle', text: failureText(error) }], next: '' }
        : value;
      redraw();
    });
  }
  return reading.events;
}

/** @param {EventLine} line @param {boolean} namesWho */
function lineView({ at, who, look, repeats, advice }, namesWho) {
  return h('li', { class: `event ${look.tone}` },
    h('time', { datetime: at }, timeOfDay(new Date(at))),
    icon(look.symbol),
    h('div', {},
      h('p', {},
        namesWho && h('bdi', { class: 'kind' }, who),
        h('span', { class: 'said' }, look.text),
        repeats && h('span', { class: 'note' }, live(repeats, 0))),
      advice && h('p', { class: 'muted' }, withCode(advice))));
}

/** @param {Events | undefined} events @param {boolean} namesWho */
export function eventsView(events, namesWho) {
  if (!events)
    return h('p', { class: 'events muted' }, words().looks.checking.text);
  /** @type {Map<string, EventLine[]>} */
  const days = new Map();
  for (const line of events.lines) {
    const title = day(new Date(line.at));
    days.set(title, [...days.get(title) ?? [], line]);
  }
  return h('div', { class: 'events' },
    events.notices.map(notice),
    [...days].map(([title, lines]) => h('div', { key: title },
      h('h4', {}, title),
      h('ol', {}, lines.map(line => lineView(line, namesWho))))));
}
