// An approval or a question that the answer waits for.

import { choicesView, describeTool, inputView } from './callview.js';
import { h } from './dom.js';
import { icon } from './icons.js';
import { redraw } from './redraw.js';
import { text } from './texts.js';

/**
 * @typedef {import('./thread.js').Thread} Thread
 * @typedef {import('./turn.js').Prompt} Prompt
 */

const hurrySeconds = 15;
let tick = 0;

/** @param {Prompt} prompt @param {Thread} thread */
export function promptView(prompt, thread) {
  const { approval, question, state } = prompt;
  const disabled = state === 'sending' || (state === 'late' && !question);
  const title = text(approval ? 'approval.title' : 'question.title');
  /** @param {boolean} approves */
  const decision = approves => h('button', {
    class: approves ? 'button primary approve' : 'button refuse',
    disabled,
    onclick: () => prompt.state === 'sending' || thread.decide(prompt, approves),
  }, text(approves ? 'approval.approve' : 'approval.refuse'));

  return h('section', { key: (approval ?? question)?.id, class: 'prompt', 'aria-label': title },
    h('header', {}, icon(approval ? 'shield' : 'question'), h('h2', {}, title), timeLeft(prompt)),
    approval ? [
      h('p', { class: 'subject', role: 'alert' }, describeTool(approval.tool, approval.toolDescription)),
      inputView(approval.input, approval.description),
      thread.isDryRun ? h('p', { class: 'remark' }, icon('flask'), text('approval.dryRun')) : null,
      h('div', { class: 'buttons' }, decision(false), decision(true)),
    ] : null,
    question ? [
      h('p', { class: 'subject', role: 'alert' }, question.text),
      choicesView(question.choices, disabled),
      h('p', { class: 'remark' }, text(question.choices.length > 0 ? 'question.orType' : 'question.type')),
    ] : null,
    state === 'unsent' ? h('p', { class: 'remark failure', role: 'alert' }, text('prompt.unsent')) : null);
}

/** @param {Prompt} prompt */
function timeLeft({ deadline, state }) {
  const leftMs = state === 'late' ? 0 : deadline - Date.now();
  if (leftMs <= 0)
    return h('span', { class: 'time-left' }, text('prompt.over'));
  clearTimeout(tick);
  tick = setTimeout(redraw, leftMs % 1000 + 1);
  const seconds = Math.ceil(leftMs / 1000);
  return h('span', { class: seconds <= hurrySeconds ? 'time-left hurry' : 'time-left', role: 'timer' },
    text('prompt.timeLeft', `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`));
}
