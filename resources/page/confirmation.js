// Asks before an action, with what the server's dry run says would happen.

import { sendAction } from './api.js';
import { byId, h, render } from './dom.js';
import { button, notice } from './parts.js';
import { counted, failureText, text } from './texts.js';

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} advice
 * @property {string} verb On the confirming button.
 * @property {string} route
 * @property {{label?: string, body: object}[]} choices With more than one, the operator picks.
 * @property {string} [choicesLabel]
 */

const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));

export function cancelConfirmation() {
  dialog.close();
}

/** @param {Result<Outcome> | null} preview @param {string} advice */
function previewView(preview, advice) {
  if (!preview)
    return h('p', { class: 'muted' }, text('confirm.checking'));
  if (preview.error)
    return notice('lost', 'cross', failureText(preview.error));
  if (!preview.value.changed)
    return notice('quiet', 'info', text('done.nothing'));
  const { effects, answers_in_progress: answers = 0 } = preview.value;
  return [
    h('ul', { class: 'effects' }, effects.map(({ kind, subject }) => h('li', {}, text(`effect.${kind}`, subject)))),
    answers > 0 && notice('late', 'triangle', counted(answers, 'confirm.answer_one', 'confirm.answer_many')),
    h('p', { class: 'muted' }, advice),
  ];
}

/** @param {Question} question @param {(body: object) => unknown} onConfirmed */
export function confirm({ title, advice, verb, route, choices, choicesLabel }, onConfirmed) {
  let chosen = choices[0];
  /** @type {Result<Outcome> | null} */
  let preview = null;

  /** @param {Event & {target: HTMLSelectElement}} event */
  const onchange = event => rehearse(choices[event.target.selectedIndex]);
  const accept = () => {
    dialog.close();
    onConfirmed(chosen.body);
  };
  const draw = () => render(form,
    h('h2', { id: 'dialog-title' }, title),
    choices.length > 1 && h('label', { class: 'field' }, choicesLabel,
      h('select', { onchange }, choices.map(choice => h('option', {}, choice.label)))),
    h('div', { id: 'dialog-body', 'aria-live': 'polite' }, previewView(preview, advice)),
    h('div', { class: 'actions' },
      button({ label: text('button.cancel'), run: cancelConfirmation }),
      preview?.value?.changed && button({ label: verb, kind: 'danger', run: accept })));

  /** @param {Question['choices'][number]} choice */
  async function rehearse(choice) {
    chosen = choice;
    preview = null;
    draw();
    const result = await sendAction(route, choice.body, true);
    if (chosen !== choice)
      return;
    preview = result;
    draw();
  }

  // Each question draws into an element of its own, so a late answer to a cancelled one shows nowhere.
  const form = document.createElement('div');
  dialog.replaceChildren(form);
  rehearse(chosen);
  dialog.showModal();
}
