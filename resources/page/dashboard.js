// Everything below the header, once signed in.

import { brainView } from './brain.js';
import { devicesView } from './devices.js';
import { h } from './dom.js';
import { modelsView } from './models.js';
import { remark } from './parts.js';
import { text } from './texts.js';
import { timelineView } from './timeline.js';
import { targetsView, unregisteredView } from './uilist.js';
import { verdictView } from './verdict.js';
import { warningsView } from './warnings.js';

/** The address says which is shown, so that the browser's Back and a bookmark work. */
const titles = { overview: 'title.overview', timeline: 'title.timeline', devices: 'title.devices' };

/** @param {string} shown @param {Scene} scene */
function tabsView(shown, scene) {
  const { waiting, waiting_count } = scene.view.devices;
  const badge = !scene.stale && waiting_count
    && h('span', { class: 'count', 'data-short': waiting.length }, waiting_count);
  return h('nav', { class: 'tabs' }, Object.entries(titles).map(([name, title]) =>
    h('a', { href: `#/${name}`, 'aria-current': name === shown && 'page' }, text(title),
      name === 'devices' && h('span', { 'aria-live': 'polite' }, badge))));
}

/** @param {import('./feed.js').Feed} feed */
export function dashboardView(feed) {
  const scene = feed.view && {
    view: feed.view,
    stale: feed.state !== 'current',
    // The browser's clock may be wrong, so it only measures the time since the server's own reading.
    now: Date.parse(feed.view.now) + feed.age,
    reread: () => feed.refresh(),
  };
  const shown = Object.keys(titles).find(name => location.hash === `#/${name}`) ?? 'overview';
  return [
    verdictView(feed),
    scene && tabsView(shown, scene),
    scene && shown === 'timeline' && timelineView(),
    scene && shown === 'devices' && devicesView(scene),
    scene && shown === 'overview' && h('div', { id: 'overview', class: scene.stale ? 'stale' : null },
      !scene.view.can_operate && h('div', { id: 'view-only' }, remark(text('signin.view_only'))),
      warningsView(scene),
      brainView(scene),
      targetsView(scene),
      unregisteredView(scene),
      modelsView(scene)),
  ];
}
