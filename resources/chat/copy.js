import { h } from './dom.js';
import { icon } from './icons.js';
import { text } from './texts.js';

const confirmationMs = 1500;

/** Plain HTTP has no navigator.clipboard. @param {string} content */
function copy(content) {
  const focused = document.activeElement;
  // Safari copies only if something is selected.
  const field = Object.assign(document.createElement('textarea'), { className: 'unseen', readOnly: true });
  field.value = content;
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, content.length);
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement)
    focused.focus({ preventScroll: true });
  return isCopied;
}

/** @param {() => string} content */
export function copyButton(content) {
  /** @param {Event} event */
  const onclick = event => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    button.toggleAttribute('data-copied', copy(content()));
    setTimeout(() => button.removeAttribute('data-copied'), confirmationMs);
  };
  return h('button', { class: 'quiet copy', onclick },
    h('span', { class: 'before' }, icon('copy'), text('copy')),
    h('span', { class: 'after' }, icon('check'), text('copied')));
}
