// The operator's actions. Their outcome is never drawn from here: it arrives with the next overview.

import { sendAction } from './api.js';
import { confirm } from './confirmation.js';
import { keyOf, uiLabel } from './names.js';
import { failureText, text } from './texts.js';
import { showToast } from './toast.js';

/** @param {string} route @param {object} body @param {string} acceptedText */
async function perform(route, body, acceptedText) {
  const { value, error } = await sendAction(route, body, false);
  if (error)
    showToast('lost', error.code === 'unreachable' ? text('done.unknown') : failureText(error));
  else
    showToast('good', value.changed ? acceptedText : text('done.nothing'));
}

/** @param {import('./confirmation.js').Question} question @param {string} acceptedText */
function askAndPerform(question, acceptedText) {
  confirm(question, body => perform(question.route, body, acceptedText));
}

/** @param {Ui} ui */
export function register(ui) {
  perform('runtime/targets', keyOf(ui), text('done.register', uiLabel(ui)));
}

/** @param {Target[]} deadTargets @param {Ui} successor */
export function replace(deadTargets, successor) {
  askAndPerform({
    title: text('confirm.replace'),
    advice: text('confirm.replace_advice'),
    verb: text('button.replace'),
    route: 'runtime/targets/replace',
    choicesLabel: text('confirm.replace_which'),
    choices: deadTargets.map(target => ({
      label: `${uiLabel(target)} (${target.host_id.slice(0, 8)})`,
      body: { from: keyOf(target), to: keyOf(successor) },
    })),
  }, text('done.register', uiLabel(successor)));
}

/** @param {Target} target */
export function unregister(target) {
  askAndPerform({
    title: text('confirm.unregister'),
    advice: text('confirm.unregister_advice'),
    verb: text('button.unregister'),
    route: 'runtime/targets/remove',
    choices: [{ body: keyOf(target) }],
  }, text('done.unregister', uiLabel(target)));
}

/** @param {UiProcess} process @param {Ui} ui */
export function requestExit({ process_instance_id }, ui) {
  askAndPerform({
    title: text('confirm.exit', process_instance_id.slice(0, 8)),
    advice: text('confirm.exit_advice'),
    verb: text('button.exit'),
    route: 'runtime/exit-requests',
    choices: [{ body: { process_instance_id } }],
  }, text('done.exit', uiLabel(ui)));
}

/** @param {Warning} warning */
export function acknowledge({ id }) {
  perform('runtime/warnings/ack', { id }, text('done.acknowledge'));
}

export function startBrain() {
  perform('brain/start', {}, text('done.start'));
}

export function stopBrain() {
  askAndPerform({
    title: text('confirm.stop'),
    advice: text('confirm.stop_advice'),
    verb: text('button.stop'),
    route: 'brain/stop',
    choices: [{ body: {} }],
  }, text('done.stop'));
}

/** @param {Model} model */
export function unloadModel({ name, provider }) {
  perform('models/unload', { model: name, provider }, text('done.unload', name));
}
