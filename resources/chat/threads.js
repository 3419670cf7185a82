// Which conversation is open, and what a new message in it is sent with. The others go on answering out of sight.

import { catalogue } from './catalogue.js';
import { defaultAgent, presence } from './presence.js';
import { redraw } from './redraw.js';
import { remembered } from './storage.js';
import { Thread } from './thread.js';
import { Conversation } from './uiclient.js';

const lastOpened = remembered('open', '');
/** The conversation that has no message yet, but may have a draft. */
const blank = remembered('blank', '');
const lastAgent = remembered('agent', defaultAgent);
/** For the whole device, so that it is never off by surprise. */
const dryRun = remembered('dryRun', false);

/** @type {Map<string, Thread>} */
const known = new Map();

/** @param {string} id */
function threadOf(id) {
  const thread = known.get(id) ?? new Thread(id);
  known.set(id, thread);
  return thread;
}

function blankId() {
  if (!blank.get() || catalogue.find(blank.get()))
    blank.set(Conversation.newId());
  return blank.get();
}

let current = threadOf(lastOpened.get() || blankId());

export const threads = {
  current: () => current,
  of: threadOf,
  isDryRun: dryRun.get,

  /** @param {string} id */
  open(id) {
    current = threadOf(id);
    lastOpened.set(id);
    current.catchUp();
    redraw();
  },

  openNew() {
    threads.open(blankId());
  },

  /** From a conversation that has expired, with its draft. */
  carryOnInNew() {
    const { draft, draftPhotos } = current;
    threads.openNew();
    current.draft.set([current.draft.get(), draft.get()].filter(Boolean).join('\n'));
    current.draftPhotos.set([...current.draftPhotos.get(), ...draftPhotos.get()]);
    draft.forget();
    draftPhotos.forget();
  },

  /** Rejects if the Brain cannot erase it. @param {string} id */
  async erase(id) {
    await threadOf(id).erase();
    known.delete(id);
    if (blank.get() === id)
      blank.forget();
    if (current.id === id)
      threads.openNew();
    redraw();
  },

  /** The open conversation's, unless the operator has removed it. */
  agent() {
    const chosen = catalogue.find(current.id)?.agent ?? lastAgent.get();
    const agents = presence.agents();
    return agents.find(each => each.name === chosen) ?? agents.find(each => each.name === defaultAgent)
      ?? agents[0] ?? { name: chosen, acts: false, tools: {} };
  },

  /** @param {string} agent */
  chooseAgent(agent) {
    lastAgent.set(agent);
    catalogue.change(current.id, { agent });
    redraw();
  },

  toggleDryRun() {
    dryRun.set(!dryRun.get());
    redraw();
  },

  /** The reply to a question if one waits, or else a message. @param {import('./thread.js').Content} content */
  say({ text, photos }) {
    lastOpened.set(current.id);
    current.reply({ text, photos, agent: threads.agent().name, dryRun: dryRun.get() });
  },

  resumeAll() {
    const waiting = catalogue.all().map(entry => threadOf(entry.id)).filter(thread => thread.hasOutgoing);
    new Set([current, ...waiting]).forEach(thread => thread.resume());
  },

  /** After another tab may have changed them. */
  catchUp() {
    if (!catalogue.find(current.id) && current.turns.some(turn => turn.isOnRecord)) {
      known.delete(current.id);
      blank.forget();
      threads.openNew();
    }
    current.catchUp();
  },

  /** @param {string} code */
  forgetTrouble(code) {
    for (const thread of [...known.values()].filter(each => each.trouble?.code === code))
      thread.trouble = null;
  },

  /** Before the device joins as a new one. What was being written goes into a new conversation. */
  leaveAllBehind() {
    catalogue.all().forEach(entry => threadOf(entry.id).leaveBehind());
    if (current.hasExpired)
      threads.carryOnInNew();
  },

  stopAll() {
    known.forEach(thread => thread.abandon());
  },
};
