// Keeps the tab on the operator's dashboards, and knows whether the Brain can answer and with which agents.

import { membership } from './membership.js';
import { redraw } from './redraw.js';
import served from './served.js';
import { remembered } from './storage.js';
import { Conversation, UiClient } from './uiclient.js';

/** @typedef {import('./uiclient.js').Agent} Agent */

export const defaultAgent = 'default';
const pollMs = 2000;
const heartbeatSeconds = 5;
const warmForMs = 60_000;
/** The Brain's other obstacles concern the default agent's model alone. */
const generalObstacles = ['unreachable', 'brain_stopping', 'halted', 'storage_failed', 'newer_format'];

const agents = remembered('agents', /** @type {Agent[]} */ ([]));
/** @type {UiClient | null} */
let client = null;
let obstacle = '';
let wasAskedToExit = false;
let timer = 0;
let warmed = { agent: '', at: 0 };

const brain = () => new Conversation(membership.access());

export const presence = {
  agents: agents.get,
  wasAskedToExit: () => wasAskedToExit,

  /** The code of what keeps this agent from answering, or nothing. @param {string} agent */
  obstacleFor: agent => (agent === defaultAgent || generalObstacles.includes(obstacle) ? obstacle : ''),

  /** @param {{onReachable: () => void, onExit: () => void}} reactions */
  start({ onReachable, onExit }) {
    const started = new UiClient({
      ...membership.access(),
      kind: 'web-chat',
      hostName: membership.deviceName() || undefined,
      version: served.version,
      commit: served.commit,
      intervalSeconds: heartbeatSeconds,
    });
    client = started;
    started.addEventListener('statechange', () => {
      membership.doubt(started.reason);
      if (started.state === 'connected')
        presence.readAgents();
    });
    started.addEventListener('exitrequested', () => {
      wasAskedToExit = true;
      presence.stop(0);
      onExit();
      redraw();
    });
    started.start();
    poll(started, onReachable);
  },

  /** @param {number} [exitCode] */
  stop(exitCode) {
    clearTimeout(timer);
    client?.stop(exitCode);
    client = null;
  },

  readAgents() {
    brain().listAgents().then(agents.set, membership.doubt).then(redraw);
  },

  /** Hides a cold model's loading behind the typing. @param {string} agent */
  warm(agent) {
    if (warmed.agent === agent && Date.now() - warmed.at < warmForMs)
      return;
    warmed = { agent, at: Date.now() };
    brain().warm(agent).catch(membership.doubt);
  },
};

/** Heartbeats tell of no halt and no missing model. @param {UiClient} owner @param {() => void} onReachable */
async function poll(owner, onReachable) {
  if (!document.hidden) {
    const code = await brain().checkReadiness().then(() => '', failure => failure.code);
    if (client !== owner)
      return;
    obstacle = code === 'readiness_unknown' ? '' : code;
    if (obstacle !== 'unreachable')
      onReachable();
    redraw();
  }
  timer = setTimeout(() => poll(owner, onReachable), pollMs);
}
