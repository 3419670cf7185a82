import { byId, h, render } from './dom.js';
import { text } from './texts.js';

const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));
const close = () => dialog.close();

/**
 * Asks before something that cannot be undone, and stays open if that fails.
 * @param {{title: string, detail: string, action: string, failure: string}} words
 * @param {() => Promise<void>} act
 */
export function confirmThen(words, act) {
  /** @param {'asking' | 'acting' | 'failed'} state */
  const draw = state => render(dialog, h('div', { key: 'confirmation', class: 'confirmation' },
    h('h2', {}, words.title),
    h('p', {}, words.detail),
    state === 'failed' ? h('p', { class: 'failure', role: 'alert' }, words.failure) : null,
    h('div', { class: 'buttons' },
      h('button', { class: 'button', onclick: close }, text('cancel')),
      h('button', { class: 'button danger', disabled: state === 'acting', onclick: proceed }, words.action))));
  const proceed = () => {
    draw('acting');
    act().then(close, () => draw('failed'));
  };
  draw('asking');
  open(words.title);
}

/** @param {string} photo */
export function enlarge(photo) {
  render(dialog, h('button', { class: 'enlarged', 'aria-label': text('close'), onclick: close },
    h('img', { src: photo, alt: '' })));
  open(text('photo'));
}

/** @param {string} label */
function open(label) {
  dialog.ariaLabel = label;
  dialog.onclick = event => event.target === dialog && close();
  dialog.showModal();
}
