// What a tool did, and a question of the model's once it is over.

import { h } from './dom.js';
import { icon } from './icons.js';
import { presence } from './presence.js';
import { hasText, text } from './texts.js';
import { threads } from './threads.js';
import { askUserTool, replyIn } from './turn.js';
import { Conversation } from './uiclient.js';

/** @typedef {import('./turn.js').Call} Call */

/** @type {Record<Call['outcome'], import('./icons.js').Shape>} */
const shapes = {
  running: 'spinner',
  done: 'done',
  failed: 'warning',
  denied: 'slash',
  refused: 'slash',
  cancelled: 'slash',
  dry_run: 'flask',
  unknown: 'question',
};

/**
 * The operator's words for it. Those of a built-in tool are for the model.
 * @param {string} tool
 * @param {string} [given]
 */
export function describeTool(tool, given) {
  const listed = presence.agents().map(agent => agent.tools[tool]).find(each => typeof each === 'string' && each);
  const builtIn = `tool.${tool}`;
  return listed || (hasText(builtIn) ? text(builtIn) : given || tool);
}

/**
 * A line for each field, unless that would differ from the exact text: JavaScript rounds long numbers.
 * @param {unknown} input
 * @param {string} exact
 */
export function inputView(input, exact = Conversation.describeInput(input)) {
  if (!input || typeof input !== 'object' || Conversation.describeInput(input) !== exact)
    return h('code', { class: 'input' }, exact);
  return h('dl', { class: 'input' }, Object.entries(input).map(([name, value]) =>
    h('div', {}, h('dt', {}, spelt(name)), h('dd', {}, spelt(value)))));
}

/** @param {unknown} value */
function spelt(value) {
  const json = Conversation.describeInput(value);
  return typeof value === 'string' && value.trim() ? json.slice(1, -1) : json;
}

/** @param {Call} call @param {import('./turn.js').Turn} turn */
export function callView(call, turn) {
  if (call.tool === askUserTool && (call.outcome === 'running' || typeof call.input?.question === 'string'))
    return call.outcome === 'running' ? null : pastQuestion(call, turn);
  const hasOwnResult = call.outcome === 'done' && call.result?.trim() && !hasText(`tool.${call.tool}`);
  return h('details', { class: `call ${call.outcome}` },
    h('summary', {},
      icon(shapes[call.outcome]),
      h('span', {}, h('b', {}, describeTool(call.tool, call.description)),
        h('small', {}, text(`outcome.${call.outcome}`))),
      icon('chevron')),
    h('div', {},
      h('small', {}, text('toolName', call.tool)),
      call.input === undefined ? null : inputView(call.input),
      hasOwnResult ? h('pre', {}, call.result) : null));
}

/** @param {Call} call @param {import('./turn.js').Turn} turn */
function pastQuestion(call, turn) {
  const reply = replyIn(call);
  const isUnanswered = call.outcome !== 'done';
  const canStillChoose = isUnanswered && turn === threads.current().turns.at(-1) && Array.isArray(call.input.choices);
  return h('div', { class: 'asked' },
    h('p', {}, call.input.question),
    reply ? h('div', { class: 'message' }, h('p', { class: 'bubble' }, reply)) : null,
    isUnanswered ? h('p', { class: 'remark' }, text('question.unanswered')) : null,
    canStillChoose ? choicesView(call.input.choices.map(String)) : null);
}

/** @param {string[]} choices */
export function choicesView(choices, disabled = false) {
  return h('div', { class: 'choices' }, choices.map(choice =>
    h('button', { class: 'button', disabled, onclick: () => threads.say({ text: choice, photos: [] }) }, choice)));
}
