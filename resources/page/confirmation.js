// Asks before an action, with what the server's dry run says would happen.

import { sendAction } from './api.js';
import { byId, h, render } from './dom.js';
import { button, notice } from './parts.js';
import { text } from './texts.js';

const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));

export function cancelConfirmation() {
  dialog.close();
}

/** @param {ActionReport | null} report @param {string} advice */
function previewView(report, advice) {
  if (!report)
    return h('p', { class: 'muted' }, text('action.rehearsing'));
  if (report.preview.length === 0)
    return notice(report.look);
  return [
    h('ul', { class: 'effects' }, report.preview.map(sentence => h('li', {}, sentence))),
    h('p', { class: 'muted' }, advice),
  ];
}

/** @param {Offer} offer @param {(body: object) => unknown} onConfirmed */
export function confirm({ question, advice, label, route, choices, choice_title, is_harmless }, onConfirmed) {
  let chosen = choices[0];
  /** @type {ActionReport | null} */
  let report = null;

  /** @param {Event & {target: HTMLSelectElement}} event */
  const onchange = event => rehearse(choices[event.target.selectedIndex]);
  const accept = () => {
    dialog.close();
    onConfirmed(chosen.body);
  };
  const draw = () => render(form,
    h('h2', { id: 'dialog-title' }, question),
    choices.length > 1 && h('label', { class: 'field' }, choice_title,
      h('select', { onchange }, choices.map(choice => h('option', {}, choice.label)))),
    h('div', { id: 'dialog-body', 'aria-live': 'polite' }, previewView(report, advice)),
    h('div', { class: 'actions' },
      button({ label: text('action.cancel'), run: cancelConfirmation }),
      Boolean(report?.preview.length) && button({ label, kind: is_harmless ? 'primary' : 'danger', run: accept })));

  /** @param {Offer['choices'][number]} choice */
  async function rehearse(choice) {
    chosen = choice;
    report = null;
    draw();
    const result = await sendAction(route, choice.body, true);
    if (chosen !== choice)
      return;
    report = result;
    draw();
  }

  // Each question draws into an element of its own, so a late answer to a cancelled one shows nowhere.
  const form = document.createElement('div');
  dialog.replaceChildren(form);
  rehearse(chosen);
  dialog.showModal();
}
