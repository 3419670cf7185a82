// Everything below the header, once signed in.

import { brainView } from './brain.js';
import { h } from './dom.js';
import { modelsView } from './models.js';
import { remark } from './parts.js';
import { text } from './texts.js';
import { targetsView, unregisteredView } from './uilist.js';
import { verdictView } from './verdict.js';
import { warningsView } from './warnings.js';

/** @param {import('./feed.js').Feed} feed */
export function dashboardView(feed) {
  const scene = feed.view && {
    view: feed.view,
    stale: feed.state !== 'current',
    // The browser's clock may be wrong, so it only measures the time since the server's own reading.
    now: Date.parse(feed.view.now) + feed.age,
    reread: () => feed.refresh(),
  };
  return [
    verdictView(feed),
    scene && h('div', { id: 'overview', class: scene.stale ? 'stale' : null },
      !scene.view.can_operate && h('div', { id: 'view-only' }, remark(text('signin.view_only'))),
      warningsView(scene),
      brainView(scene),
      targetsView(scene),
      unregisteredView(scene),
      modelsView(scene)),
  ];
}
