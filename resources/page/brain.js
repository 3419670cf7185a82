// The Brain's panel: what the service manager says, and what the Brain adds while it answers.

import { startBrain, stopBrain } from './actions.js';
import { h } from './dom.js';
import { serviceLook } from './looks.js';
import { button, facts, mono, notice, pill, withCode } from './parts.js';
import { failureAdvice, failureText, text } from './texts.js';
import { duration } from './time.js';

/** @param {Overview} overview */
function answersWithoutService({ service, status }) {
  return status !== null && !service.retrying && ['stopped', 'failed', 'not_installed'].includes(service.state);
}

/** @param {Scene} scene */
function serviceButton({ overview, blocked }) {
  const { state, retrying } = overview.service;
  if (state === 'not_installed' || state === 'unavailable')
    return null;
  const reason = blocked
    || (['starting', 'stopping'].includes(state) ? text('blocked.in_transition') : '')
    || (answersWithoutService(overview) ? text('brain.outside_service') : '');
  return state === 'running' || state === 'stopping' || retrying
    ? button({ label: text('button.stop'), name: text('name.stop'), blocked: reason, run: stopBrain })
    : button({
      label: text('button.start'),
      name: text('name.start'),
      kind: 'primary',
      blocked: reason,
      run: startBrain,
    });
}

/** @param {Service} service */
function serviceNotice({ state, detail, exit_code, log, retrying }) {
  const cause = detail && h('p', { class: 'cause' }, detail);
  if (state === 'failed') {
    return notice('lost', 'cross',
      h('strong', {}, exit_code === null ? text('brain.no_exit_code') : text('brain.exit_code', exit_code)),
      h('p', {}, failureAdvice(exit_code)),
      retrying && h('p', {}, text('brain.retrying')),
      cause,
      log && h('p', {}, withCode(text('brain.log', log))));
  }
  if (state === 'not_installed' || state === 'unavailable') {
    const key = state === 'unavailable' ? 'brain.unavailable' : 'brain.not_installed';
    return notice('late', 'triangle', h('p', {}, withCode(text(key))), cause);
  }
  return null;
}

/** @param {Status} status @param {Scene} scene */
function brainDetails({ brain, conversations, targets }, { overview, now }) {
  const readiness = { ready: 'brain.ready', not_ready: 'brain.not_ready', unknown: 'fact.unknown' }[brain.readiness];
  const readinessText = text(brain.halt ? `halt.${brain.halt}` : readiness);
  const awaitsUis = targets.some(target => target.display_state === 'unknown');
  return [
    facts([
      [text('brain.readiness'), h('span', { class: brain.readiness }, readinessText)],
      [text('brain.uptime'), duration(now - Date.parse(brain.started_at))],
      [text('fact.commit'), mono(brain.commit)],
      [text('fact.version'), brain.version],
      [text('brain.conversations'), String(conversations.sessions)],
      [text('brain.answering'), String(conversations.in_flight)],
    ]),
    brain.halt && notice('late', 'pause', text(`halt_advice.${brain.halt}`)),
    !brain.halt && brain.readiness === 'not_ready' && notice('late', 'triangle', failureText({
      code: brain.not_ready_code ?? '',
      subject: brain.not_ready_subject,
      message: brain.not_ready_reason ?? '',
    })),
    answersWithoutService(overview) && notice('late', 'triangle', text('brain.outside_service')),
    awaitsUis && brain.grace_until
      && notice('quiet', 'clock', text('brain.grace', duration(Date.parse(brain.grace_until) - now))),
  ];
}

/** @param {Scene} scene */
export function brainView(scene) {
  const { service, status } = scene.overview;
  const look = serviceLook(service);
  return h('section', { id: 'brain', class: 'card', tabindex: -1, 'aria-labelledby': 'brain-title' },
    h('div', { class: 'heading' },
      h('h2', { id: 'brain-title' }, text('brain.title')),
      pill(look, scene),
      serviceButton(scene)),
    scene.stale
      ? h('p', { class: 'muted' }, text('note.last_known', look.label))
      : [serviceNotice(service), ...(status ? brainDetails(status, scene) : [])]);
}
