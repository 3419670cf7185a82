import { acknowledge } from './actions.js';
import { h } from './dom.js';
import { icon } from './icons.js';
import { button, moment } from './parts.js';
import { text } from './texts.js';

/** @param {Warning} warning @param {Scene} scene */
function warningView(warning, scene) {
  return h('li', { key: warning.id, class: 'warning notice late' },
    icon('triangle'),
    h('div', {},
      h('strong', {}, text(`warning.${warning.kind}`, warning.file)),
      warning.restored_from && h('p', {}, text('recovery.restored_from', warning.restored_from)),
      warning.quarantined_as && h('p', {}, text('recovery.quarantined_as', warning.quarantined_as)),
      warning.detail && h('p', { class: 'cause' }, warning.detail),
      h('p', { class: 'muted' }, moment(warning.occurred_at))),
    button({ label: text('button.acknowledge'), blocked: scene.blocked, run: () => acknowledge(warning) }));
}

/** @param {Scene} scene */
export function warningsView(scene) {
  const warnings = scene.overview.status?.warnings ?? [];
  return warnings.length > 0 && h('ul', { id: 'warnings', 'aria-label': text('recovery.title') },
    warnings.map(warning => warningView(warning, scene)));
}
