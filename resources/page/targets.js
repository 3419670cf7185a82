// The UIs that should be running, over all hosts.

import { unregister } from './actions.js';
import { h } from './dom.js';
import { historySpan, stripView, timelineView } from './history.js';
import { hostLabel, keyOf, uiLabel } from './names.js';
import { targetNotes } from './notes.js';
import { button, emptyState, facts, moment, mono, notice, withCode } from './parts.js';
import { processView } from './process.js';
import { failureText, language, text } from './texts.js';
import { duration } from './time.js';
import { UiList } from './uilist.js';

/** @type {UiList<Target>} */
const list = new UiList(target => JSON.stringify(keyOf(target)));

/** @param {Target} target */
function adviceView(target) {
  const key = {
    running: null,
    unsupported: 'advice.unsupported',
    unknown: 'advice.unknown',
    not_responding: 'advice.not_responding',
    not_running: 'advice.not_running',
  }[target.display_state];
  return [
    key && notice('quiet', 'info', text(key, hostLabel(target))),
    target.duplicate && notice('quiet', 'info', text('advice.duplicate')),
  ];
}

/** @param {NonNullable<Target['last_observation']>} observation */
function endingText({ ended, exit_code }) {
  if (ended === 'expired')
    return text('target.went_silent');
  return exit_code === null ? text('target.exited') : text('target.exited_with', exit_code);
}

/** @param {Target} target @param {Scene} scene */
function targetDetails(target, scene) {
  const { matching_processes: processes, last_observation: observation } = target;
  /** @type {[string, Child][]} */
  const pairs = [[text('fact.registered'), moment(target.registered_at)], [text('fact.host_id'), mono(target.host_id)]];
  if (observation && processes.length === 0)
    pairs.unshift([text('fact.last_process'), endingText(observation)]);
  return [
    ...(scene.stale ? [null, null] : adviceView(target)),
    processes.length > 0 && h('div', {},
      h('h3', {}, text('target.processes')),
      processes.map(process => processView(process, target, scene))),
    h('div', {}, h('h3', {}, text('target.history')), timelineView(target, scene)),
    h('div', { class: 'closing' },
      facts(pairs),
      button({
        label: text('button.unregister'),
        name: text('name.unregister', uiLabel(target)),
        blocked: scene.blocked,
        run: () => unregister(target),
      })),
  ];
}

/** @param {Target} target @param {Scene} scene @returns {import('./uilist.js').RowContent} */
function rowContent(target, scene) {
  const lastChange = target.history.at(-1);
  return {
    processes: target.matching_processes,
    notes: targetNotes(target),
    timeInState: lastChange && text('target.time_in_state', duration(scene.now - Date.parse(lastChange.at))),
    strip: stripView(target, scene),
    details: () => targetDetails(target, scene),
  };
}

/** @param {Overview} overview */
function unavailableView({ service, status_error }) {
  const isExpected = ['stopped', 'starting', 'stopping', 'failed'].includes(service.state);
  return emptyState(text('targets.unavailable'),
    h('p', {}, isExpected || !status_error ? text('targets.brain_down') : failureText(status_error)));
}

/** @param {Status} status */
function nothingRegisteredView({ unregistered }) {
  return emptyState(text('targets.empty'),
    h('p', {}, withCode(text(unregistered.length > 0 ? 'targets.register_advice' : 'targets.start_advice'))));
}

/** @param {Scene} scene */
function contentView(scene) {
  const { status } = scene.overview;
  if (!status)
    return unavailableView(scene.overview);
  if (status.targets.length === 0)
    return nothingRegisteredView(status);
  return list.view(status.targets, scene, target => rowContent(target, scene));
}

/** @param {Scene} scene */
export function targetsView(scene) {
  const targets = scene.overview.status?.targets ?? [];
  return h('section', { id: 'targets', tabindex: -1, 'aria-labelledby': 'targets-title' },
    h('div', { class: 'heading' },
      h('h2', { id: 'targets-title' }, text('targets.title')),
      targets.length > 0 && [
        h('span', { class: 'count' }, targets.length.toLocaleString(language())),
        h('span', { class: 'span muted' }, text('history.span', duration(historySpan(scene)))),
        list.filterView(targets, text('name.filter_targets')),
      ]),
    h('div', { class: 'card' }, contentView(scene)));
}
