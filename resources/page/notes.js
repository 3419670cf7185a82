// The short remarks beside a state.

import { h } from './dom.js';
import { text } from './texts.js';

/** @param {Tone} tone @param {string} label */
export function note(tone, label) {
  return h('span', { class: `note ${tone}` }, label);
}

/** @param {UiProcess[]} processes @param {DisplayState} [state] What the pill says needs no note. */
export function processNotes(processes, state) {
  const running = processes.filter(process => process.state === 'running');
  return [
    running.some(process => process.duplicate) && note('late', text('note.duplicate')),
    state !== 'unsupported' && running.some(process => !process.compatible) && note('late', text('note.unsupported')),
    running.some(process => process.link === 'lost') && note('late', text('note.link_lost')),
    running.some(process => process.exit_requested_at) && note('quiet', text('note.exit_requested')),
  ];
}

/** @param {Target} target */
export function targetNotes({ display_state, matching_processes, last_observation }) {
  const exitCode = display_state === 'not_running' && last_observation?.exit_code;
  return [
    ...processNotes(matching_processes, display_state),
    exitCode ? note('lost', text('note.exit_code', exitCode)) : null,
  ];
}
