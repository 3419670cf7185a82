// The screen that stands in for the chat: before the device has joined, and after it was put out.

import { byId, h, render } from './dom.js';
import { icon } from './icons.js';
import { membership } from './membership.js';
import { presence } from './presence.js';
import { text } from './texts.js';
import { threads } from './threads.js';

/** @param {boolean} isShown */
export function drawDoor(isShown) {
  byId('door').hidden = !isShown;
  render(byId('door'), isShown ? h('main', { class: 'door', 'aria-live': 'polite' },
    h('img', { class: 'logo', src: 'icon.svg', alt: '' }),
    presence.wasAskedToExit() ? exited() : joining(),
    keptDraft()) : null);
}

function exited() {
  return [
    h('h1', {}, text('exited.title')),
    h('p', {}, text('exited.detail')),
    h('button', { class: 'button primary', onclick: () => location.reload() }, text('exited.reopen')),
  ];
}

function joining() {
  const standing = membership.standing();
  if (standing === 'member')
    return [];
  const hasEnded = standing === 'refused' || standing === 'revoked';
  const code = membership.code();
  return [
    h('h1', {}, text(`join.${standing}.title`)),
    h('p', {}, text(`join.${standing}.detail`)),
    standing === 'waiting'
      ? h('p', { id: 'code', role: 'img', 'aria-label': [...code].join(' ') },
        h('span', {}, code.slice(0, 3)), h('span', {}, code.slice(3)))
      : null,
    hasEnded
      ? h('button', { class: 'button primary', onclick: () => membership.askAgain(threads.leaveAllBehind) },
        text('join.again'))
      : h('p', { class: 'patience' }, icon('spinner'), text('join.patience')),
  ];
}

function keptDraft() {
  const thread = threads.current();
  const kept = [...thread.queue.map(message => message.text), thread.draft.get()].filter(Boolean).join('\n');
  return kept ? h('div', { class: 'kept' }, h('small', {}, text('draftKept')), h('p', {}, kept)) : null;
}
