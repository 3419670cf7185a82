// The sign-in's way in without a token.

import { membership } from './credentials.js';
import { byId, h } from './dom.js';
import { cancelJoining, join, joining } from './joining.js';
import { button, notice, remark } from './parts.js';
import { text } from './texts.js';

// The form leaves the document during an attempt, and comes back as it was filled in.
const filledIn = { name: '', wantsAdmin: true };

function usualName() {
  const systems = ['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux'];
  const system = systems.find(each => navigator.userAgent.includes(each));
  return system ? `${text('join.browser')} (${system})` : text('join.browser');
}

/** @param {NonNullable<typeof joining.progress>} progress */
function progressView({ saying, digits }) {
  return h('section', { id: 'joining', class: 'card', tabindex: -1 },
    h('h2', {}, text('join.ask')),
    h('div', { role: 'status' },
      digits && h('p', { id: 'own-digits' }, `${digits.slice(0, 3)} ${digits.slice(3)}`),
      notice({ tone: 'quiet', symbol: 'clock', text: saying() })),
    !membership.isKept() && remark(text('join.not_kept')),
    button({ label: text('action.cancel'), run: cancelJoining }));
}

/** @param {() => void} onAllowed */
export function joinView(onAllowed) {
  if (joining.progress)
    return progressView(joining.progress);

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    filledIn.name = /** @type {HTMLInputElement} */ (byId('device-name')).value.trim();
    filledIn.wantsAdmin = /** @type {HTMLInputElement} */ (byId('wants-admin')).checked;
    join(filledIn.name || usualName(), filledIn.wantsAdmin ? ['admin', 'view'] : ['view'], onAllowed);
    byId('joining').focus();
  }

  return h('form', { id: 'join', class: 'card', onsubmit },
    h('h2', {}, text('join.ask')),
    h('p', { class: 'muted' }, text('join.intro')),
    h('label', { class: 'field' }, text('join.name'),
      h('input', { id: 'device-name', value: filledIn.name, placeholder: usualName(), maxlength: 64 })),
    h('label', { class: 'tick' },
      h('input', { id: 'wants-admin', type: 'checkbox', checked: filledIn.wantsAdmin }), text('join.operate')),
    joining.complaint && h('div', { role: 'alert' },
      notice({ tone: 'lost', symbol: 'cross', text: joining.complaint() })),
    h('button', { class: 'button primary' }, text('join.ask')));
}
