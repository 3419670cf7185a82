// This browser asks to join as a device, and waits for the operator.

import { askToJoin, readRole } from './api.js';
import { membership } from './credentials.js';
import { redraw } from './redraw.js';
import { failureText, text } from './texts.js';
import { pause, second } from './time.js';

/** @typedef {() => string} Saying A function, so that it follows a change of language. */

export const joining = {
  /** Set while an attempt goes on. @type {{saying: Saying, digits?: string} | null} */
  progress: null,
  /** Why the last one ended. @type {Saying | null} */
  complaint: null,
};

let attempt = new AbortController();

export function stopJoining() {
  attempt.abort();
  joining.progress = joining.complaint = null;
}

export function cancelJoining() {
  stopJoining();
  membership.set(null);
  redraw();
}

function begin() {
  stopJoining();
  attempt = new AbortController();
  report(() => text('join.asking'));
  return attempt.signal;
}

/** @param {Saying} saying @param {string} [digits] */
function report(saying, digits) {
  joining.progress = { saying, digits };
  redraw();
}

/** @param {Saying} complaint */
function giveUp(complaint) {
  cancelJoining();
  joining.complaint = complaint;
  redraw();
}

/** @type {Record<string, string>} */
const refusals = {
  pairing_closed: 'join.closed',
  too_many_waiting: 'join.crowded',
  invalid_field: 'join.bad_name',
  storage_failed: 'join.not_stored',
};
const worthRetrying = ['pairing_closed', 'too_many_waiting', 'too_many_connections', 'unreachable'];

/** @param {string} name @param {string[]} roles The strongest first. @param {() => void} onAllowed */
export async function join(name, roles, onAllowed) {
  const signal = begin();
  membership.set(null);
  while (!signal.aborted) {
    const { value, error } = await askToJoin(name, roles);
    if (signal.aborted)
      return;
    if (value) {
      membership.set({ tokens: roles.map(role => value.tokens[role]), isAllowed: false });
      return awaitOperator(onAllowed);
    }
    const saying = () => (refusals[error.code] ? text(refusals[error.code]) : failureText(error));
    if (!worthRetrying.includes(error.code))
      return giveUp(saying);
    report(saying);
    await pause(2 * second);
  }
}

/** Each token is tried, since the operator may allow fewer roles than were asked for. @param {() => void} onAllowed */
export async function awaitOperator(onAllowed) {
  const signal = begin();
  const tokens = membership.get()?.tokens ?? [];
  while (!signal.aborted) {
    const answers = await Promise.all(tokens.map(readRole));
    if (signal.aborted)
      return;
    const undecided = answers.find(({ error }) => error && error.code !== 'unauthorized')?.error;
    if (!undecided) {
      const allowed = tokens.filter((_, index) => answers[index].value);
      if (allowed.length === 0)
        return giveUp(() => text('join.refused'));
      stopJoining();
      membership.set({ tokens: allowed, isAllowed: true });
      return onAllowed();
    }
    if (undecided.code === 'pairing_pending')
      report(() => text('join.show_digits'), undecided.subject ?? '');
    else
      report(() => failureText(undecided), joining.progress?.digits);
    await pause(second);
  }
}
