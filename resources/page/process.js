import { requestExit } from './actions.js';
import { h } from './dom.js';
import { uiLook } from './looks.js';
import { processNotes } from './notes.js';
import { button, facts, moment, mono, pill } from './parts.js';
import { text } from './texts.js';
import { ago } from './time.js';

/** @param {UiProcess} process @param {Ui} ui The row that it belongs to. @param {Scene} scene */
export function processView(process, ui, scene) {
  const running = process.state === 'running';
  const shortId = process.process_instance_id.slice(0, 8);
  /** @type {[string, Child][]} */
  const pairs = [
    [text('fact.started'), moment(process.started_at)],
    [text('fact.last_seen'), ago(scene.now - Date.parse(process.last_seen_at))],
    [text('fact.commit'), mono(process.commit)],
    [text('fact.version'), process.version],
    [text('fact.heartbeat'), text('process.interval', process.heartbeat_interval_s)],
    [text('fact.expiry'), text('time.seconds', process.expiry_s)],
    [text('fact.policy'), mono(process.instance_policy)],
    [text('fact.protocol'), String(process.protocol_version)],
  ];
  if (process.exit_requested_at)
    pairs.push([text('note.exit_requested'), moment(process.exit_requested_at)]);

  return h('div', { key: process.process_instance_id, class: 'process' },
    h('div', { class: 'heading' },
      pill(uiLook(running ? 'running' : 'not_responding'), scene),
      h('span', { class: 'mono', title: process.process_instance_id }, shortId),
      processNotes([process])),
    facts(pairs),
    running && button({
      label: text('button.exit'),
      name: text('name.exit', shortId),
      blocked: scene.blocked,
      run: () => requestExit(process, ui),
    }));
}
