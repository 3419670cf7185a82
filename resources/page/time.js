import { language, text } from './texts.js';

export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
const day = 24 * hour;

/** In its largest whole unit, and never negative. @param {number} milliseconds */
export function duration(milliseconds) {
  if (milliseconds >= 2 * day)
    return text('time.days', Math.floor(milliseconds / day));
  if (milliseconds >= 2 * hour)
    return text('time.hours', Math.floor(milliseconds / hour));
  if (milliseconds >= minute)
    return text('time.minutes', Math.floor(milliseconds / minute));
  return text('time.seconds', Math.max(0, Math.floor(milliseconds / second)));
}

/** @param {number} milliseconds */
export function ago(milliseconds) {
  return milliseconds < second ? text('time.now') : text('time.ago', duration(milliseconds));
}

/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/** In the reader's time zone. @param {string} timestamp */
export function dateAndTime(timestamp) {
  const date = new Date(timestamp);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const format = formats[`${language()} ${year}`] ??= new Intl.DateTimeFormat(language(),
    { year, month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' });
  return format.format(date);
}
