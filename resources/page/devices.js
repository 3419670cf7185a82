// The Devices view: those that wait, the way in while the door is open, and those that have joined.

import { offerButton, take } from './actions.js';
import { h } from './dom.js';
import { forgetInvitation, invitationView } from './invitation.js';
import { emptyState, notice } from './parts.js';
import { text } from './texts.js';
import { live } from './time.js';
import { showToast } from './toast.js';

/**
 * With the roles that are ticked, and any digits as they were typed.
 * @param {WaitingDevice} device
 * @param {HTMLFormElement} form
 */
function allow({ allow: offer, digits }, form) {
  const filledIn = new FormData(form);
  const roles = filledIn.getAll('role');
  if (roles.length === 0)
    return showToast({ tone: 'quiet', symbol: 'info', text: text('devices.choose_role') });
  const typed = digits ? {} : { code: filledIn.get('digits') };
  /** @type {HTMLInputElement | null} */ (form.querySelector('[name=digits]'))?.select();
  return take({ ...offer, choices: [{ label: '', body: { ...offer.choices[0].body, roles, ...typed } }] });
}

/** @param {WaitingDevice['roles']} roles */
function rolesView(roles) {
  const type = roles.length > 1 ? 'checkbox' : 'hidden';
  return h('div', { class: 'roles', role: 'group', 'aria-label': text('devices.asks_for') },
    h('span', { class: 'muted' }, text('devices.asks_for')),
    roles.map(({ name, title, meaning }) => h('label', { class: 'tick', title: meaning },
      h('input', { type, name: 'role', value: name, checked: true }), title)));
}

/** @param {string} name @param {string[]} details */
function whoView(name, details) {
  return h('div', { class: 'who' },
    h('bdi', { class: 'kind' }, name),
    h('p', { class: 'where muted' }, details.filter(Boolean).join(' · ')));
}

/** @param {WaitingDevice} device @param {Scene} scene */
function waitingView(device, scene) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = event => {
    event.preventDefault();
    return scene.stale ? showToast({ tone: 'quiet', symbol: 'info', text: text('action.blocked') })
      : allow(device, event.target);
  };
  return h('li', { key: device.id, class: 'row' }, h('form', { class: 'device waiting', onsubmit },
    whoView(device.name, [device.address, live(device.time_left, scene.now)]),
    device.digits ? h('p', { class: 'digits' }, device.digits) : h('input', {
      class: 'digits',
      name: 'digits',
      inputmode: 'numeric',
      autocomplete: 'off',
      placeholder: text('devices.digits'),
      'aria-label': text('devices.digits'),
    }),
    rolesView(device.roles),
    h('p', { class: 'advice muted' }, device.advice),
    h('div', { class: 'actions steady' },
      offerButton(device.refuse, scene),
      h('button', { class: 'button primary', 'aria-label': device.allow.name, 'aria-disabled': scene.stale },
        device.allow.label))));
}

/** @param {JoinedDevice} device @param {Scene} scene */
function joinedView(device, scene) {
  return h('li', { key: device.id, class: 'row device joined' },
    whoView(device.name, [device.roles, live(device.joined, scene.now), live(device.last_used, scene.now)]),
    h('div', { class: 'actions steady' },
      device.is_this_device && h('span', { class: 'count' }, text('devices.this_one')),
      offerButton(device.remove, scene)));
}

/** @param {string} id @param {string} title @param {View[]} rows */
function listView(id, title, rows) {
  return rows.length > 0 && h('section', { id }, h('h2', {}, title), h('ul', { class: 'card' }, rows));
}

/** @param {Scene} scene */
export function devicesView(scene) {
  const { add, door, waiting, joined, fault, empty } = scene.view.devices;
  const isOpen = Boolean(door) && !scene.stale;
  if (!isOpen)
    forgetInvitation();
  return h('section',
    { id: 'devices', class: scene.stale && 'stale', tabindex: -1, 'aria-label': text('title.devices') },
    add && h('div', { class: 'heading' }, h('p', { class: 'muted' }, text('devices.intro')), offerButton(add, scene)),
    fault && notice(fault),
    listView('waiting', text('devices.waiting'), waiting.map(device => waitingView(device, scene))),
    isOpen && invitationView(scene),
    listView('joined', text('devices.joined'), joined.map(device => joinedView(device, scene))),
    empty && h('div', { class: 'card' }, emptyState(empty)));
}
