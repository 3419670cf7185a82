// What ticks between two readings. tests/fixtures/ticking.json holds it against the C++.

import { fillIn, language, text, words } from './texts.js';

export const second = 1000;

/** @param {number} milliseconds */
export const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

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

/** In the reader's time zone. @param {Date} date @param {Intl.DateTimeFormatOptions} options */
function formatted(date, options) {
  const format = formats[language() + JSON.stringify(options)] ??= new Intl.DateTimeFormat(language(), options);
  return format.format(date);
}

/** @type {Intl.DateTimeFormatOptions} */
const clockFields = { hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' };

/** @param {Date} date @returns {Intl.DateTimeFormatOptions} */
function dateFields(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return { year, month: 'short', day: 'numeric' };
}

/** @param {Date} date */
export const timeOfDay = date => formatted(date, clockFields);
/** @param {Date} date */
export const day = date => formatted(date, { ...dateFields(date), weekday: 'short' });
/** @param {Date} date */
const dateAndTime = date => formatted(date, { ...dateFields(date), ...clockFields });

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
