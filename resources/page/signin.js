import { readView } from './api.js';
import { byId, h } from './dom.js';
import { joinView } from './joinform.js';
import { notice, withCode } from './parts.js';
import { redraw } from './redraw.js';
import { failureText, text } from './texts.js';

/** A function, so that it follows a change of language. @type {(() => string) | null} */
let complaint = null;
let checking = false;

export function complainOfLostToken() {
  complaint = () => text('signin.expired');
}

/** @param {Failure} failure */
function refusalText(failure) {
  if (failure.code === 'unauthorized')
    return text('signin.wrong');
  return failure.code === 'forbidden' ? text('signin.conversation_token') : failureText(failure);
}

/** @param {string} bearer @returns {Promise<Failure | undefined>} */
async function refusalOf(bearer) {
  // Anything else is no token, and fetch() would fail on it as if the server were away.
  if (!/^[ -~]+$/.test(bearer))
    return { code: 'unauthorized', message: '' };
  return (await readView({ bearer })).error;
}

/** @param {(token: string) => void} onAccepted */
function tokenFormView(onAccepted) {
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (checking)
      return;
    const input = /** @type {HTMLInputElement} */ (byId('token'));
    const bearer = input.value.trim();
    checking = true;
    complaint = null;
    redraw();
    const refusal = await refusalOf(bearer);
    checking = false;
    if (!refusal)
      return onAccepted(bearer);
    complaint = () => refusalText(refusal);
    redraw();
    input.focus();
    input.select();
  }

  // The input has no name, so not even a browser's own submission could put the token in a URL.
  return h('form', { id: 'sign-in', class: 'card', onsubmit },
    h('h2', {}, text('signin.with_token')),
    h('p', { class: 'muted' }, text('signin.intro')),
    h('label', { class: 'field' }, text('signin.token'),
      h('input', {
        id: 'token',
        type: 'password',
        required: true,
        autocomplete: 'current-password',
        'aria-invalid': Boolean(complaint),
        'aria-describedby': 'complaint token-help',
      })),
    h('div', { id: 'complaint', role: 'alert' }, complaint
      && notice({ tone: 'lost', symbol: 'cross', text: complaint() })),
    h('button', { class: 'button', 'aria-disabled': checking }, text('signin.title')),
    h('p', { id: 'token-help', class: 'muted' }, withCode(text('signin.help'))));
}

/** @param {(token: string) => void} onAccepted @param {() => void} onAllowed */
export function signInView(onAccepted, onAllowed) {
  const onJoined = () => {
    complaint = null;
    onAllowed();
  };
  return h('div', { id: 'ways-in' }, h('h1', {}, text('signin.title')), joinView(onJoined), tokenFormView(onAccepted));
}
