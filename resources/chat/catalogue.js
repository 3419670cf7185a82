// The list of this device's conversations. The Brain has their text, and no way to list them.

import { remembered } from './storage.js';

/**
 * @typedef {object} Entry
 * @property {string} id The session's.
 * @property {string} title Its first words. Empty if it began with a photo alone.
 * @property {string} agent
 * @property {number} usedAt
 * @property {boolean} isOnRecord The Brain has had it, so if it does not know it now, it has expired.
 * @property {boolean} [hasExpired]
 */

const longestTitle = 60;
const entries = remembered('conversations', /** @type {Entry[]} */ ([]));

export const catalogue = {
  /** The last used first. */
  all: () => [...entries.get()].sort((a, b) => b.usedAt - a.usedAt),

  /** @param {string} id */
  find: id => entries.get().find(entry => entry.id === id),

  /** Lists it, if this is its first message. @param {string} id @param {{text: string, agent: string}} message */
  noteMessage(id, { text, agent }) {
    const title = [...text.replace(/\s+/g, ' ')].slice(0, longestTitle).join('');
    if (catalogue.find(id))
      catalogue.change(id, { agent, usedAt: Date.now() });
    else
      entries.set([...entries.get(), { id, title, agent, usedAt: Date.now(), isOnRecord: false }]);
  },

  /** @param {string} id @param {Partial<Entry>} changes */
  change(id, changes) {
    entries.set(entries.get().map(entry => (entry.id === id ? { ...entry, ...changes } : entry)));
  },

  /** @param {string} id */
  remove(id) {
    entries.set(entries.get().filter(entry => entry.id !== id));
  },
};
