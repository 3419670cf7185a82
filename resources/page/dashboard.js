// Everything below the header, once signed in.

import { brainView } from './brain.js';
import { h } from './dom.js';
import { modelsView } from './models.js';
import { notice } from './parts.js';
import { targetsView } from './targets.js';
import { text } from './texts.js';
import { unregisteredView } from './unregistered.js';
import { verdictView } from './verdict.js';
import { warningsView } from './warnings.js';

/** @typedef {import('./feed.js').Feed} Feed */

/** @param {Overview} overview @param {Feed} feed @returns {Scene} */
function sceneOf(overview, feed) {
  const stale = feed.state !== 'current';
  const blockedKey = (stale && 'blocked.stale') || (!overview.can_operate && 'blocked.view_only');
  return {
    overview,
    stale,
    // The browser's clock may be wrong, so it only measures the time since the server's own reading.
    now: Date.parse(overview.generated_at) + feed.age,
    blocked: blockedKey ? text(blockedKey) : '',
  };
}

/** @param {Feed} feed */
export function dashboardView(feed) {
  const scene = feed.overview && sceneOf(feed.overview, feed);
  return [
    verdictView(feed),
    scene && h('div', { id: 'overview', class: scene.stale ? 'stale' : null },
      !scene.overview.can_operate
        && h('div', { id: 'view-only' }, notice('quiet', 'info', text('signin.view_only'))),
      warningsView(scene),
      brainView(scene),
      targetsView(scene),
      unregisteredView(scene),
      modelsView(scene)),
  ];
}
