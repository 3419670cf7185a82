// What ticks between two readings. tests/fixtures/ticking.json holds it against the C++.

import { fillIn, language, text, words } from './texts.js';

export const second = 1000;

/** @param {number} milliseconds */
function span(milliseconds) {
  const length = Math.max(milliseconds, 0);
  const unit = words().units.filter(({ from }) => length >= from)[0];
  return fillIn(unit.pattern, Math.floor(length / unit.length));
}

/** @param {number} milliseconds */
export function ago(milliseconds) {
  return milliseconds < second ? text('time.now') : text('time.ago', span(milliseconds));
}

/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/** In the reader's time zone. @param {Date} date */
function dateAndTime(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const format = formats[`${language()} ${year}`] ??= new Intl.DateTimeFormat(language(),
    { year, month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' });
  return format.format(date);
}

/** @param {LiveText} content @param {number} now */
export function live(content, now) {
  if (typeof content === 'string')
    return content;
  const time = Date.parse(content.time);
  const forms = {
    since: () => span(now - time),
    ago: () => ago(now - time),
    until: () => span(time - now),
    moment: () => dateAndTime(new Date(time)),
  };
  return fillIn(content.text, forms[content.form]());
}
