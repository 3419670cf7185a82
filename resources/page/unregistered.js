// The UIs that send heartbeats although nobody expects them to.

import { register, replace } from './actions.js';
import { h } from './dom.js';
import { uiLabel } from './names.js';
import { processNotes } from './notes.js';
import { button, facts, mono } from './parts.js';
import { processView } from './process.js';
import { language, text } from './texts.js';
import { UiList } from './uilist.js';

/** @type {UiList<UnregisteredUi>} */
const list = new UiList(ui => ui.process_instance_id);

/** A reinstalled host keeps its name, so its own target is offered first. @param {Target[]} targets @param {Ui} ui */
function namesakesFirst(targets, ui) {
  /** @param {Target} target */
  const isNamesake = target => Number(target.host_name === ui.host_name);
  return [...targets].sort((a, b) => isNamesake(b) - isNamesake(a));
}

/**
 * @param {UnregisteredUi} ui
 * @param {Target[]} deadTargets
 * @param {Scene} scene
 * @returns {import('./uilist.js').RowContent}
 */
function rowContent(ui, deadTargets, scene) {
  const replaceable = deadTargets.filter(target => target.ui_kind === ui.ui_kind);
  return {
    processes: [ui],
    notes: processNotes([ui]),
    buttons: [
      replaceable.length > 0 && button({
        label: text('button.replace'),
        name: text('name.replace', uiLabel(ui)),
        blocked: scene.blocked,
        run: () => replace(namesakesFirst(replaceable, ui), ui),
      }),
      button({
        label: text('button.register'),
        name: text('name.register', uiLabel(ui)),
        kind: 'primary',
        blocked: scene.blocked,
        run: () => register(ui),
      }),
    ],
    details: () => [processView(ui, ui, scene), facts([[text('fact.host_id'), mono(ui.host_id)]])],
  };
}

/** @param {Scene} scene */
export function unregisteredView(scene) {
  const { unregistered = [], targets = [] } = scene.overview.status ?? {};
  if (unregistered.length === 0)
    return null;
  const deadTargets = targets.filter(target => ['not_running', 'not_responding'].includes(target.display_state));
  return h('section', { id: 'unregistered', tabindex: -1, 'aria-labelledby': 'unregistered-title' },
    h('div', { class: 'heading' },
      h('h2', { id: 'unregistered-title' }, text('unregistered.title')),
      h('span', { class: 'count' }, unregistered.length.toLocaleString(language())),
      list.filterView(unregistered, text('name.filter_unregistered'))),
    h('p', { class: 'muted' }, text('unregistered.intro')),
    h('div', { class: 'card' }, list.view(unregistered, scene, ui => rowContent(ui, deadTargets, scene))));
}
