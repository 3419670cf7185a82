import { byId, h, render } from './dom.js';
import { icon } from './icons.js';
import { text } from './texts.js';
import { second } from './time.js';

let timer = 0;

export function hideToast() {
  clearTimeout(timer);
  render(byId('toast'));
}

/** A failure stays until it is dismissed. @param {Look} look */
export function showToast({ tone, symbol, text: message }) {
  hideToast();
  if (!message)
    return;
  render(byId('toast'), h('div', { class: `toast ${tone}` },
    icon(symbol),
    h('p', {}, message),
    h('button', { type: 'button', class: 'link', onclick: hideToast }, text('action.close'))));
  if (tone !== 'lost')
    timer = setTimeout(hideToast, 6 * second);
}
