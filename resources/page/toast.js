import { byId, h, render } from './dom.js';
import { icon } from './icons.js';
import { text } from './texts.js';
import { second } from './time.js';

let timer = 0;

export function hideToast() {
  clearTimeout(timer);
  render(byId('toast'));
}

/** A failure stays until it is dismissed. @param {'good' | 'quiet' | 'lost'} tone @param {string} message */
export function showToast(tone, message) {
  hideToast();
  const shape = /** @type {const} */ ({ good: 'check', quiet: 'info', lost: 'cross' })[tone];
  render(byId('toast'), h('div', { class: `toast ${tone}` },
    icon(shape),
    h('p', {}, message),
    h('button', { type: 'button', class: 'link', onclick: hideToast }, text('button.close'))));
  if (tone !== 'lost')
    timer = setTimeout(hideToast, 6 * second);
}
