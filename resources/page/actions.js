// The operator's actions. Their outcome is never drawn from here: it arrives with the next view.

import { sendAction } from './api.js';
import { confirm } from './confirmation.js';
import { button } from './parts.js';
import { text } from './texts.js';
import { showToast } from './toast.js';

/** @param {Offer} offer */
export function take(offer) {
  /** @param {object} body */
  const perform = async body => showToast((await sendAction(offer.route, body, false)).look);
  return offer.question ? confirm(offer, perform) : perform(offer.choices[0].body);
}

/** @param {Offer | null} offer @param {Scene} scene @param {string} [label] In place of its own. */
export function offerButton(offer, scene, label) {
  return offer && button({
    label: label ?? offer.label,
    name: offer.name,
    kind: offer.is_primary ? 'primary' : undefined,
    blocked: scene.stale ? text('action.blocked') : offer.blocked,
    run: () => take(offer),
  });
}
