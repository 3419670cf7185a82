// Keeps the tab on the operator's dashboards, and knows whether the Brain can answer and with which agents.

import { membership } from './membership.js';
import { redraw } from './redraw.js';
import served from './served.js';
import { remembered } from './storage.js';
import { Conversation, UiClient } from './uiclient.js';

/**
 * @typedef {import('./uiclient.js').Agent} Agent
 * @typedef {{onReachable: () => void, onObstacleGone: (code: string) => void, onExit: () => void}} Reactions
 */

export const defaultAgent = 'default';
const pollMs = 2000;
const heartbeatSeconds = 5;
const warmForMs = 60_000;
/** The Brain's other obstacles concern the default agent's model alone. */
const generalObstacles = ['unreachable', 'brain_stopping', 'halted', 'storage_failed', 'newer_format'];

const agents = remembered('agents', /** @type {Agent[]} */ ([]));
/** @type {UiClient | null} */
let client = null;
/** @type {{code: string, subject?: string} | null} */
let obstacle = null;
let wasAskedToExit = false;
let timer = 0;
let warmed = { agent: '', at: 0 };

const brain = () => new Conversation(membership.access());

export const presence = {
  agents: agents.get,
  wasAskedToExit: () => wasAskedToExit,

  /** What keeps this agent from answering, if anything. @param {string} agent */
  obstacleFor: agent => (agent === defaultAgent || generalObstacles.includes(obstacle?.code ?? '') ? obstacle : null),

  /** @param {Reactions} reactions */
  start(reactions) {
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
      reactions.onExit();
      redraw();
    });
    started.start();
    poll(started, reactions);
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

/** Heartbeats tell of no halt and no missing model. @param {UiClient} owner @param {Reactions} reactions */
async function poll(owner, reactions) {
  if (!document.hidden) {
    const failure = await brain().checkReadiness().then(() => null, error => error);
    if (client !== owner)
      return;
    if (obstacle && obstacle.code !== failure?.code)
      reactions.onObstacleGone(obstacle.code);
    obstacle = failure?.code === 'readiness_unknown' ? null : failure;
    if (obstacle?.code !== 'unreachable')
      reactions.onReachable();
    redraw();
  }
  timer = setTimeout(() => poll(owner, reactions), pollMs);
}
