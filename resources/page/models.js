// What Ollama holds in memory, whether the Brain runs or not.

import { unloadModel } from './actions.js';
import { h } from './dom.js';
import { modelLook } from './looks.js';
import { note } from './notes.js';
import { button, emptyState, notice, pill, withCode } from './parts.js';
import { failureText, text } from './texts.js';
import { duration, hour } from './time.js';

// Ollama writes "for ever" as 292 years from now.
const never = 20 * 365 * 24 * hour;

/** In the decimal units that Ollama itself prints. @param {number} bytes */
function sizeText(bytes) {
  if (bytes >= 999.5e6)
    return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 999.5e3 ? `${Math.round(bytes / 1e6)} MB` : `${Math.round(bytes / 1e3)} kB`;
}

/** 0 and 100 only if they are exact; null if it is unknown. @param {Model} model */
function gpuPercent({ size, size_vram }) {
  if (size === null || size_vram === null || size_vram > size)
    return null;
  if (size_vram === 0)
    return 0;
  return size_vram === size ? 100 : Math.min(Math.max(Math.round(100 * size_vram / size), 1), 99);
}

/** @param {Model} model */
function shareView(model) {
  const percent = gpuPercent(model);
  if (percent === null)
    return h('span', { class: 'share' }, text('models.share_unknown'));
  return h('span', { class: 'share' },
    percent === 0 ? text('models.cpu_only') : text('models.share', percent),
    h('progress', { max: 100, value: percent, 'aria-hidden': true }));
}

/** @param {Model} model @param {number} now */
function countdownText({ expires_at }, now) {
  if (!expires_at)
    return text('models.expiry_unknown');
  const left = Date.parse(expires_at) - now;
  if (left > never)
    return text('models.never');
  // The time stands still during an answer, so it can pass while the model stays.
  return left <= 0 ? text('models.when_idle') : text('models.countdown', duration(left));
}

/** @param {Model} model @param {Scene} scene */
function rowView(model, scene) {
  const look = modelLook(model);
  const label = model.provider ? `${model.name} (${model.provider})` : model.name;
  const isHeld = model.loaded && !scene.stale;
  return h('li', { key: label, class: 'row model' },
    pill(look, scene),
    h('span', { class: 'name' },
      h('span', { class: 'what' },
        h('bdi', { class: 'kind' }, label),
        model.used_by_brain && note('quiet', text('models.used_by_brain')),
        scene.stale && note('quiet', text('note.last_known', look.label))),
      h('span', { class: 'where muted' },
        model.size !== null && h('span', { class: 'size' }, sizeText(model.size)),
        isHeld && h('span', { class: 'countdown' }, countdownText(model, scene.now)))),
    isHeld && shareView(model),
    model.loaded && button({
      label: text('button.unload'),
      name: text('name.unload', label),
      blocked: scene.blocked || (model.unloading ? text('blocked.unloading') : ''),
      run: () => unloadModel(model),
    }),
    isHeld && model.still_loaded && notice('late', 'triangle', text('models.still_loaded')));
}

/** @param {Scene} scene */
function contentView(scene) {
  const ollamas = [scene.overview, ...scene.overview.other_ollamas];
  const models = ollamas.flatMap(ollama => ollama.models ?? []);
  const faults = ollamas.flatMap(({ models_error }) => models_error ? [failureText(models_error)] : []);
  if (models.length === 0) {
    return faults.length > 0
      ? emptyState(text('models.unavailable'), ...faults.map(fault => h('p', {}, fault)))
      : emptyState(text('models.empty'), h('p', {}, withCode(text('models.empty_advice'))));
  }
  return [
    h('ul', { class: 'rows' }, models.map(model => rowView(model, scene))),
    ...faults.map(fault => notice('late', 'triangle', fault)),
  ];
}

/** @param {Scene} scene */
export function modelsView(scene) {
  return h('section', { id: 'models', tabindex: -1, 'aria-labelledby': 'models-title' },
    h('div', { class: 'heading' }, h('h2', { id: 'models-title' }, text('models.title'))),
    h('div', { class: 'card' }, contentView(scene)));
}
