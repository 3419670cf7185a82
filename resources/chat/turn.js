// One message and its answer, from the stream or from the history.

import { photoOf } from './photos.js';

/**
 * @typedef {import('./uiclient.js').Approval} Approval
 * @typedef {import('./uiclient.js').Question} Question
 * @typedef {import('./uiclient.js').Message} StoredMessage
 *
 * @typedef {{kind: 'text' | 'thinking', text: string}} Words
 *
 * @typedef {object} Call
 * @property {'call'} kind
 * @property {string} tool
 * @property {import('./uiclient.js').ToolOutcome | 'running' | 'unknown'} outcome
 * @property {string} [description]
 * @property {any} [input]
 * @property {string} [result]
 *
 * @typedef {Words | Call} Part
 *
 * @typedef {object} Prompt What the answer waits for: an approval or the reply to a question.
 * @property {Approval} [approval]
 * @property {Question} [question]
 * @property {number} deadline By this device's clock.
 * @property {'open' | 'sending' | 'unsent' | 'late'} state
 *
 * @typedef {{stopReason: string | null, errorCode: string | null, subject?: string}} Ending
 */

export const askUserTool = 'ask_user';
/** How the Brain tells the model what was replied. */
const replyPrefix = 'The user answered: ';

/** @param {Call} call */
export const replyIn = call => (call.result?.startsWith(replyPrefix) ? call.result.slice(replyPrefix.length) : '');

export class Turn {
  /** @type {Part[]} */
  parts = [];
  /** Null while it goes on. @type {Ending | null} */
  ending = null;
  /** @type {'queue' | 'model' | null} */
  waitingFor = null;
  /** @type {Prompt | null} */
  prompt = null;
  isConnected = true;
  isStopping = false;
  isOnRecord = false;

  /** @param {{id: string, text: string, photos: string[]}} message */
  constructor({ id, text, photos }) {
    this.id = id;
    this.text = text;
    this.photos = photos;
  }

  get calls() {
    return this.parts.filter(part => part.kind === 'call');
  }

  get answer() {
    return this.parts.flatMap(part => (part.kind === 'text' ? part.text.trim() : [])).join('\n\n');
  }

  /** Asking again could then repeat an effect. */
  get mayHaveActed() {
    return this.calls.some(call => !['denied', 'refused', 'dry_run'].includes(call.outcome));
  }

  /** @param {Words['kind']} kind @param {string} piece */
  addWords(kind, piece) {
    this.waitingFor = null;
    const last = this.parts.at(-1);
    if (last?.kind === kind)
      last.text += piece;
    else if (piece.trim())
      this.parts.push({ kind, text: piece.replace(/^\n+/, '') });
  }

  /** @param {import('./uiclient.js').ToolProgress} progress */
  noteTool({ tool, description, outcome }) {
    const running = this.calls.find(call => call.outcome === 'running');
    if (running && outcome)
      running.outcome = outcome;
    else
      this.parts.push({ kind: 'call', tool, description, input: this.prompt?.approval?.input,
        outcome: outcome ?? 'running' });
    this.waitingFor = this.prompt = null;
  }

  /** @param {{approval: Approval} | {question: Question}} request @param {number} secondsLeft */
  waitFor(request, secondsLeft) {
    this.waitingFor = null;
    this.prompt = { ...request, deadline: Date.now() + secondsLeft * 1000, state: 'open' };
    const asking = this.calls.at(-1);
    if ('question' in request && asking)
      asking.input = { question: request.question.text, choices: request.question.choices };
  }

  /** @param {string} reply To the question that is open. */
  noteReply(reply) {
    const asking = this.calls.filter(call => call.tool === askUserTool).at(-1);
    if (asking)
      asking.result = replyPrefix + reply;
  }

  /** @param {Ending} ending */
  end(ending) {
    this.ending = ending;
    this.waitingFor = this.prompt = null;
    for (const call of this.calls.filter(each => each.outcome === 'running'))
      call.outcome = 'unknown';
  }

  /** The history has each call's input and result, and those that a lost stream missed. @param {Turn} stored */
  completeFrom(stored) {
    this.isOnRecord = true;
    if (stored.calls.length > this.calls.length || stored.answer.length > this.answer.length)
      this.parts = [...this.parts.filter(part => part.kind === 'thinking'), ...stored.parts];
    // After a crash the history has no outcomes.
    stored.calls.forEach(({ outcome, ...facts }, index) =>
      Object.assign(this.calls[index], facts, outcome === 'unknown' ? {} : { outcome }));
  }
}

/** @param {StoredMessage[]} messages */
export function turnsIn(messages) {
  /** @type {Turn[]} */
  const turns = [];
  for (const message of messages) {
    const blocks = /** @type {Record<string, any>[]} */ (message.blocks);
    if (message.role === 'user') {
      const photos = blocks.filter(block => block.type === 'image').map(each => photoOf(each.mime_type, each.data));
      turns.push(Object.assign(new Turn({ id: message.requestId, text: message.text, photos }), { isOnRecord: true }));
    }
    const turn = turns.at(-1);
    if (turn?.id !== message.requestId)
      continue;
    if (message.role !== 'user')
      blocks.forEach(block => addBlock(turn, block));
    message.toolCalls.forEach(({ outcome }, index) => Object.assign(turn.calls[index] ?? {}, { outcome }));
    if (message.stopReason || message.errorCode)
      turn.end({ stopReason: message.stopReason, errorCode: message.errorCode });
  }
  return turns;
}

/** @param {Turn} turn @param {Record<string, any>} block */
function addBlock(turn, block) {
  if (block.type === 'text')
    turn.addWords('text', block.text);
  else if (block.type === 'tool_use')
    turn.parts.push({ kind: 'call', tool: block.name, input: block.input, outcome: 'unknown' });
  else if (block.type === 'tool_result')
    Object.assign(turn.calls.find(call => call.result === undefined) ?? {}, { result: block.text });
}
