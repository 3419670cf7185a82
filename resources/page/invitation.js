// While the door is open: where a device is to go, or what stands in its way.

import { readInvitation } from './api.js';
import { byId, h } from './dom.js';
import { button, notice } from './parts.js';
import { redraw } from './redraw.js';
import { failureText, language, text, words } from './texts.js';
import { live } from './time.js';
import { showToast } from './toast.js';

/** @type {{occasion: string, dueAt: number, result?: Result<Invitation>} | null} */
let reading = null;
let chosen = 0;

export function forgetInvitation() {
  reading = null;
  chosen = 0;
}

addEventListener('hashchange', forgetInvitation);

/** What was last read, and nothing before the first answer. @param {Scene} scene */
function invitationFor({ view }) {
  const occasion = `${language()} ${view.brain.state.text}`;
  const own = reading?.occasion === occasion ? reading : { occasion, dueAt: 0 };
  reading = own;
  if (performance.now() >= own.dueAt) {
    own.dueAt = Infinity;
    readInvitation().then(result => {
      own.result = result;
      if (result.error || result.value.entrances.some(({ obstacle }) => obstacle))
        own.dueAt = performance.now() + words().recheck_interval;
      redraw();
    });
  }
  return own.result;
}

// Over plain HTTP a page has no clipboard, but may still copy what is selected. If it may not, that stays selected.
function copy() {
  getSelection()?.selectAllChildren(byId('copyable'));
  if (document.execCommand('copy'))
    showToast({ tone: 'quiet', symbol: 'check', text: text('devices.copied') });
}

/** @param {NonNullable<Entrance['qr_code']>} code */
function qrCodeView({ side, path }) {
  return h('svg', { id: 'qr-code', viewBox: `0 0 ${side} ${side}`, role: 'img', 'aria-label': text('devices.qr_code') },
    h('path', { d: path }));
}

/** @param {Entrance[]} entrances */
function choiceView(entrances) {
  /** @param {number} index */
  const choose = index => {
    chosen = index;
    redraw();
  };
  return h('div', { class: 'tabs' }, entrances.map(({ label }, index) =>
    h('button', { type: 'button', 'aria-current': index === chosen, onclick: () => choose(index) }, label)));
}

/** @param {Scene} scene */
export function invitationView(scene) {
  const result = invitationFor(scene);
  const entrance = result?.value?.entrances[chosen];
  const copyable = entrance?.steps || entrance?.address;
  return h('div', { id: 'invitation', class: 'card' },
    entrance?.qr_code && qrCodeView(entrance.qr_code),
    h('div', { class: 'directions' },
      result?.value && choiceView(result.value.entrances),
      !result && h('p', {}, text('devices.finding_address')),
      result?.error && notice({ tone: 'late', symbol: 'triangle', text: failureText(result.error) }),
      entrance?.instruction && h('p', {}, entrance.instruction),
      entrance?.obstacle && notice(entrance.obstacle),
      copyable && h('div', { class: 'copyable' },
        h('pre', { id: 'copyable', class: entrance?.steps ? 'mono steps' : 'mono' }, copyable),
        button({ label: text('devices.copy'), run: copy })),
      h('p', { class: 'muted' }, live(scene.view.devices.door, scene.now))));
}
