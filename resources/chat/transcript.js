// The open conversation, which follows a growing answer until the reader scrolls away from it.

import { byId, h, render } from './dom.js';
import { icon, iconButton } from './icons.js';
import { drawMarkdown } from './markdown.js';
import { redraw } from './redraw.js';
import { text } from './texts.js';
import { threads } from './threads.js';
import { endView, messageView, partView } from './turnview.js';

/**
 * @typedef {import('./thread.js').Thread} Thread
 * @typedef {import('./turn.js').Turn} Turn
 */

const turnsInPage = 20;
const nearEndPx = 24;
const scroller = byId('scroller');

let isFollowing = true;
let lastScrollTop = 0;
let shownTurns = turnsInPage;
/** Where the reader was while earlier turns appear above, which Safari would not keep. @type {number | null} */
let heldDistanceToEnd = null;
/** @type {{thread?: Thread, prompt?: object | null, answering?: Turn}} */
let drawn = {};

scroller.addEventListener('scroll', () => {
  const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < nearEndPx;
  if (isAtEnd || scroller.scrollTop < lastScrollTop)
    isFollowing = isAtEnd;
  lastScrollTop = scroller.scrollTop;
  redraw();
}, { passive: true });

// Unfolding something is reading it.
scroller.addEventListener('click', event => {
  if (event.target instanceof Element && event.target.closest('details:not([open]) > summary'))
    isFollowing = false;
});

const resizes = new ResizeObserver(keepPlace);
resizes.observe(scroller);
resizes.observe(byId('transcript'));

function keepPlace() {
  if (isFollowing)
    scroller.scrollTop = scroller.scrollHeight;
  else if (heldDistanceToEnd !== null)
    scroller.scrollTop = scroller.scrollHeight - heldDistanceToEnd;
  heldDistanceToEnd = null;
  lastScrollTop = scroller.scrollTop;
}

export function followAnswer() {
  isFollowing = true;
  keepPlace();
  redraw();
}

export function drawTranscript() {
  const thread = threads.current();
  if (thread !== drawn.thread)
    shownTurns = turnsInPage;
  if (thread !== drawn.thread || (thread.prompt && thread.prompt !== drawn.prompt))
    followAnswer();
  if (drawn.answering?.ending)
    byId('announcer').textContent = drawn.answering.answer;
  drawn = { thread, prompt: thread.prompt, answering: thread.isAnswering ? thread.turns.at(-1) : undefined };

  const isAwayFromEnd = !isFollowing && scroller.scrollHeight - scroller.scrollTop > scroller.clientHeight * 1.25;
  render(byId('jump'), isAwayFromEnd ? iconButton('down', text('toLatest'), { onclick: followAnswer }) : null);
  render(byId('opening'), opening(thread));
  drawEach(byId('turns'), thread.turns.slice(-shownTurns), (element, turn) => drawTurn(element, turn, thread));
  render(byId('queue'), thread.queue.map(message => queued(thread, message)));
}

/** @param {Thread} thread */
function opening(thread) {
  if (thread.turns.length > shownTurns)
    return h('button', { class: 'button earlier', onclick: showEarlier }, text('showEarlier'));
  if (thread.turns.length > 0)
    return null;
  if (thread.hasExpired) {
    return h('div', { class: 'placard expired' },
      icon('clock'), h('h2', {}, text('expired.title')), h('p', {}, text('expired.detail')));
  }
  if (!thread.isLoaded)
    return h('div', { class: 'placard loading' }, icon('spinner'), h('p', {}, text('loading')));
  return h('div', { class: 'placard welcome' },
    h('img', { class: 'logo', src: 'icon.svg', alt: '' }), h('h2', {}, text('welcome')));
}

function showEarlier() {
  shownTurns += turnsInPage;
  isFollowing = false;
  heldDistanceToEnd = scroller.scrollHeight - scroller.scrollTop;
  redraw();
}

/** @param {Thread} thread @param {import('./thread.js').Outgoing} message */
function queued(thread, message) {
  return h('div', { key: message.id, class: 'queued' },
    messageView(message),
    h('div', { class: 'options' },
      h('span', {}, icon('clock'), text('queue.waiting')),
      h('button', { class: 'quiet withdraw', onclick: () => thread.withdraw(message) }, text('queue.withdraw')),
      thread.isAnswering
        ? h('button', { class: 'quiet interrupt', onclick: () => thread.interruptWith(message) }, text('queue.now'))
        : null));
}

/** @param {Element} element @param {Turn} turn @param {Thread} thread */
function drawTurn(element, turn, thread) {
  if (!element.firstChild) {
    element.className = 'turn';
    element.append(...['said', 'parts', 'end'].map(className =>
      Object.assign(document.createElement('div'), { className })));
  }
  const [said, parts, end] = element.children;
  render(said, messageView(turn));
  drawEach(parts, turn.parts, (holder, part) => {
    if (part.kind === 'text') {
      holder.className = 'answer';
      drawMarkdown(holder, part.text);
    } else {
      render(holder, partView(part, turn));
    }
  });
  render(end, endView(turn, thread));
}

/** @type {WeakMap<object, Element>} */
const elements = new WeakMap();

/**
 * Gives each item an element for its whole life. render() would go through every word of every answer at each frame.
 * @template {object} T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(element: Element, item: T) => void} draw
 */
function drawEach(parent, items, draw) {
  const wanted = items.map(item => elements.get(item) ?? document.createElement('div'));
  [...parent.children].filter(child => !wanted.includes(child)).forEach(child => child.remove());
  wanted.forEach((element, index) => {
    elements.set(items[index], element);
    if (parent.children[index] !== element)
      parent.insertBefore(element, parent.children[index] ?? null);
    draw(element, items[index]);
  });
}
