// Where a message is written. The draft lives in its conversation, and the field only shows it.

import { byId, h, render } from './dom.js';
import { icon, iconButton, shapeOf } from './icons.js';
import { mostPhotos, scaleDown } from './photos.js';
import { presence } from './presence.js';
import { redraw } from './redraw.js';
import { explain, text } from './texts.js';
import { threads } from './threads.js';
import { followAnswer } from './transcript.js';

/** @typedef {import('./thread.js').Thread} Thread */

const hasTouchKeyboard = matchMedia('(pointer: coarse)');
const field = () => /** @type {HTMLTextAreaElement | null} */ (byId('message'));
let photosInWork = 0;
/** The text and the width that the field's height was fitted to. */
let fitted = '';

addEventListener('resize', redraw);
addEventListener('dragover', event => event.dataTransfer?.types.includes('Files') && event.preventDefault());
addEventListener('drop', event => takeFiles(event, event.dataTransfer));

export function drawComposer() {
  const thread = threads.current();
  const { trouble } = thread;
  const isNew = !field();
  render(byId('composer'),
    trouble && h('p', { class: `trouble ${trouble.code}`, role: 'alert' }, icon(shapeOf(trouble)), explain(trouble)),
    thread.hasExpired
      ? h('button', { class: 'button primary carry-on', onclick: threads.carryOnInNew }, text('expired.carryOn'))
      : box(thread));
  showDraft(thread.draft.get());
  if (isNew && !hasTouchKeyboard.matches)
    field()?.focus();
}

/** @param {Thread} thread */
function box(thread) {
  const hint = text(thread.prompt?.question ? 'composer.reply' : 'composer.message');
  return h('div', { class: 'box' },
    attachments(thread),
    h('textarea', { id: 'message', rows: 1, placeholder: hint, 'aria-label': hint, oninput, onkeydown, onpaste }),
    h('div', { class: 'controls' },
      iconButton('camera', text('addPhoto'), { id: 'camera', onclick: () => byId('picker').click() }),
      h('input', { id: 'picker', type: 'file', accept: 'image/*', multiple: true, hidden: true, onchange: onpick }),
      threads.agent().acts || threads.isDryRun() ? dryRunSwitch() : null,
      h('span', { class: 'gap' }),
      mainButton(thread)));
}

/** @param {Thread} thread */
function attachments({ draftPhotos }) {
  /** @param {number} index */
  const remove = index => {
    draftPhotos.set(draftPhotos.get().filter((_, each) => each !== index));
    redraw();
  };
  return h('div', { class: 'attachments' },
    draftPhotos.get().map((photo, index) => h('div', { key: `${index}/${draftPhotos.get().length}` },
      h('img', { src: photo, alt: text('photo') }),
      iconButton('close', text('removePhoto'), { onclick: () => remove(index) }))),
    photosInWork > 0 ? h('div', {}, icon('spinner')) : null);
}

function dryRunSwitch() {
  const isOn = threads.isDryRun();
  return h('button', { id: 'dry-run', role: 'switch', 'aria-checked': String(isOn), title: text('dryRun.hint'),
    onmousedown: keepKeyboard, onclick: threads.toggleDryRun }, icon('flask'), text(isOn ? 'dryRun.on' : 'dryRun'));
}

/** @param {Thread} thread */
function mainButton(thread) {
  const common = { class: 'round main', onmousedown: keepKeyboard };
  return thread.isAnswering && !hasDraft(thread)
    ? iconButton('stop', text('stop'), { ...common, key: 'stop', id: 'stop', onclick: () => thread.stop() })
    : iconButton('send', text('send'),
      { ...common, key: 'send', id: 'send', disabled: !canSend(thread), onclick: send });
}

/** @param {Event} event */
const keepKeyboard = event => event.preventDefault();
/** @param {Thread} thread */
const hasDraft = thread => thread.draft.get().trim() !== '' || thread.draftPhotos.get().length > 0;
/** @param {Thread} thread */
const canSend = thread => hasDraft(thread) && photosInWork === 0;

/** @param {string} draft */
function showDraft(draft) {
  const element = field();
  if (!element)
    return;
  if (element.value !== draft)
    element.value = draft;
  if (fitted === `${innerWidth} ${draft}` && element.style.height)
    return;
  fitted = `${innerWidth} ${draft}`;
  element.style.height = 'auto';
  element.style.height = `${element.scrollHeight}px`;
}

function send() {
  const thread = threads.current();
  if (!canSend(thread))
    return;
  const content = { text: thread.draft.get().trim(), photos: thread.draftPhotos.get() };
  thread.draft.forget();
  thread.draftPhotos.forget();
  showDraft('');
  threads.say(content);
  followAnswer();
}

function oninput() {
  const thread = threads.current();
  thread.draft.set(field()?.value ?? '');
  if (!thread.isAnswering)
    presence.warm(threads.agent().name);
  redraw();
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  // The Enter that ends an input method's conversion sends nothing. Safari marks it only by its key code.
  if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229)
    return;
  if (event.ctrlKey || event.metaKey || !(event.shiftKey || hasTouchKeyboard.matches)) {
    event.preventDefault();
    send();
  }
}

/** Cells from a spreadsheet come as text and as a picture of it. @param {ClipboardEvent} event */
function onpaste(event) {
  if (!event.clipboardData?.types.includes('text/plain'))
    takeFiles(event, event.clipboardData);
}

/** @param {Event} event */
function onpick(event) {
  const picker = /** @type {HTMLInputElement} */ (event.target);
  attach([...picker.files ?? []]);
  picker.value = '';
}

/** @param {Event} event @param {DataTransfer | null} transfer */
function takeFiles(event, transfer) {
  if (transfer?.files.length) {
    event.preventDefault();
    attach([...transfer.files]);
  }
}

/** @param {File[]} files */
async function attach(files) {
  const thread = threads.current();
  thread.trouble = null;
  ++photosInWork;
  redraw();
  for (const file of files) {
    const photo = await scaleDown(file).catch(() => null);
    if (!photo)
      thread.trouble = { code: 'bad_photo' };
    else if (thread.draftPhotos.get().length >= mostPhotos)
      thread.trouble = { code: 'too_many_photos', subject: String(mostPhotos) };
    else
      thread.draftPhotos.set([...thread.draftPhotos.get(), photo]);
  }
  --photosInWork;
  redraw();
}
