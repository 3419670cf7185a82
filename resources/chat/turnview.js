// What a turn shows around the text of its answer.

import { callView } from './callview.js';
import { copyButton } from './copy.js';
import { enlarge } from './dialog.js';
import { h } from './dom.js';
import { icon } from './icons.js';
import { promptView } from './promptview.js';
import { explain, text } from './texts.js';
import { threads } from './threads.js';

/**
 * @typedef {import('./thread.js').Thread} Thread
 * @typedef {import('./turn.js').Turn} Turn
 */

/** @param {import('./thread.js').Content} message */
export function messageView({ text: words, photos }) {
  return h('div', { class: 'message' },
    h('div', { class: 'photos' }, photos.map(photo =>
      h('button', { onclick: () => enlarge(photo) }, h('img', { src: photo, alt: text('photo') })))),
    words ? h('p', { class: 'bubble' }, words) : null);
}

/** @param {import('./turn.js').Part} part @param {Turn} turn */
export function partView(part, turn) {
  if (part.kind === 'call')
    return callView(part, turn);
  const goesOn = !turn.ending && turn.isConnected && !turn.prompt && part === turn.parts.at(-1);
  return h('details', { class: 'thinking' },
    h('summary', {}, h('span', { class: goesOn ? 'pulse' : null }, text(goesOn ? 'thinking' : 'thought')),
      icon('chevron')),
    h('p', {}, part.text));
}

/** @param {Turn} turn @param {Thread} thread @returns {Child[]} */
export function endView(turn, thread) {
  if (!turn.ending)
    return [turn.prompt && promptView(turn.prompt, thread), activity(turn)];
  const remark = remarkOn(turn.ending, turn.answer !== '');
  const hasFailed = Boolean(turn.ending.errorCode);
  const invitesRepeat = (hasFailed || !turn.answer) && !turn.mayHaveActed && turn === thread.turns.at(-1);
  return [
    remark && h('p', { class: hasFailed ? 'remark failure' : 'remark' }, hasFailed ? icon('warning') : null, remark),
    h('div', { class: 'actions' },
      turn.answer ? copyButton(() => turn.answer) : null,
      invitesRepeat
        ? h('button', { class: 'quiet retry', onclick: () => threads.say(turn) }, icon('retry'), text('retry'))
        : null),
  ];
}

/** @param {Turn} turn */
function activity({ isConnected, isStopping, waitingFor, prompt, parts }) {
  if (isStopping)
    return h('p', { key: 'stopping', class: 'activity', role: 'status' }, icon('spinner'), text('stopping'));
  if (!isConnected)
    return h('p', { key: 'lost', class: 'activity lost', role: 'status' }, icon('spinner'), text('reconnecting'));
  const last = parts.at(-1);
  const showsItself = prompt || last?.kind === 'thinking' || (last?.kind === 'call' && last.outcome === 'running');
  if (showsItself && !waitingFor)
    return null;
  // The words appear only if the wait lasts. A later step of an answer has its model loaded already.
  const isExplained = waitingFor === 'queue' || (waitingFor === 'model' && !last);
  return h('p', { key: 'busy', class: 'activity', role: 'status' },
    h('span', { class: 'dots' }, h('i'), h('i'), h('i')),
    isExplained ? h('span', { key: waitingFor, class: 'belated' }, text(`waiting.${waitingFor}`)) : null);
}

/** @param {import('./turn.js').Ending} ending @param {boolean} hasText */
function remarkOn({ stopReason, errorCode, subject }, hasText) {
  if (errorCode) {
    const why = explain({ code: errorCode, subject });
    return hasText ? text('ending.cutBy', why) : why;
  }
  switch (stopReason) {
    case 'end':
      return hasText ? '' : text('ending.empty');
    case 'max_tokens':
      return text(hasText ? 'ending.tooLong' : 'ending.thoughtTooLong');
    case 'tool_use':
      return text('ending.tooManySteps');
    case 'refusal':
      return text('ending.declined');
    default:
      return text('ending.stopped');
  }
}
