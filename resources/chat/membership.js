// Whether this device is one of the household's, and how it becomes one.

import { redraw } from './redraw.js';
import { remembered } from './storage.js';
import { Device } from './uiclient.js';

/**
 * @typedef {'asking' | 'closed' | 'crowded' | 'unreachable' | 'waiting' | 'refused' | 'revoked' | 'member'} Standing
 */

const pollMs = 1000;
const brainUrl = new URL('..', location.href);
const ticket = remembered('ticket', { token: '', name: '', id: '', wasAllowed: false });

/** A member is let in at once, so that its draft is there while the Brain is away. @type {Standing} */
let standing = ticket.get().wasAllowed ? 'member' : 'asking';
let code = '';
let isChecking = false;
let timer = 0;
let onChange = () => {};

export const membership = {
  standing: () => standing,
  /** The six digits, while it waits. */
  code: () => code,
  deviceName: () => ticket.get().name,
  /** As the dashboards show it beside a name that several devices have. */
  shortId: () => ticket.get().id.slice(0, 8),
  access: () => ({ brainUrl, token: ticket.get().token }),

  /** @param {() => void} react To the standing, at first and whenever it changes. */
  watch(react) {
    onChange = react;
    react();
    check();
  },

  /** Any request may be the first to learn that the token no longer works. @param {{code: string} | null} failure */
  doubt(failure) {
    const concernsToken = failure?.code === 'unauthorized' || failure?.code === 'pairing_pending';
    if (concernsToken)
      check();
    return concernsToken;
  },

  /** @param {() => void} beforeJoining */
  async askAgain(beforeJoining) {
    // Another tab may have joined meanwhile.
    await check();
    if (standing !== 'refused' && standing !== 'revoked')
      return;
    beforeJoining();
    ticket.forget();
    become('asking');
    check();
  },
};

/** @param {Standing} next */
function become(next) {
  if (next !== standing) {
    standing = next;
    onChange();
  }
  redraw();
}

async function check() {
  if (isChecking)
    return;
  clearTimeout(timer);
  isChecking = true;
  become(await (ticket.get().token ? identify() : join()).catch(standingAfter));
  isChecking = false;
  if (!['member', 'refused', 'revoked'].includes(standing))
    timer = setTimeout(check, pollMs);
}

/** @returns {Promise<Standing>} */
async function join() {
  // A forgotten tab must not put itself before the operator whenever the door opens.
  if (document.hidden)
    return standing;
  const given = await Device.join({ brainUrl });
  ticket.set({ token: given.token, name: '', id: '', wasAllowed: false });
  code = given.code;
  return 'waiting';
}

/** @returns {Promise<Standing>} */
async function identify() {
  const access = membership.access();
  const { name, id } = await Device.identify(access);
  ticket.set({ token: access.token, name: name ?? '', id: id ?? '', wasAllowed: true });
  return 'member';
}

/** @param {import('./uiclient.js').BrainError} failure @returns {Standing} */
function standingAfter(failure) {
  switch (failure.code) {
    case 'pairing_pending':
      code = failure.subject ?? '';
      return 'waiting';
    case 'pairing_closed':
      return 'closed';
    case 'too_many_waiting':
      return 'crowded';
    case 'unauthorized':
      return ticket.get().wasAllowed ? 'revoked' : 'refused';
    default:
      return standing === 'member' ? 'member' : 'unreachable';
  }
}
