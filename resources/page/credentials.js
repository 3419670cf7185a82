// A typed token stays in its tab. What this device got by joining is shared by all tabs, and outlasts them.

import { stored } from './stored.js';

export const typedToken = stored('sessionStorage', 'token');
const kept = stored('localStorage', 'device');

/** @typedef {{tokens: string[], isAllowed: boolean}} Membership The strongest token comes first. */

export const membership = {
  /** @returns {Membership | null} */
  get() {
    try {
      const value = JSON.parse(kept.get());
      return typeof value.tokens[0] === 'string' ? value : null;
    } catch {
      return null;
    }
  },
  /** @param {Membership | null} value */
  set: value => kept.set(value ? JSON.stringify(value) : ''),
  isKept: kept.isKept,
  watch: kept.watch,
};

/** Empty while signed out. */
export function currentToken() {
  const device = membership.get();
  return typedToken.get() || (device?.isAllowed ? device.tokens[0] : '');
}
