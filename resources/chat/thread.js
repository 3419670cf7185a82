// One conversation. A message is stored in its outbox, with its request id, until its answer has ended. So after a
// reload, or in another tab, sending the outbox again joins the answer instead of repeating it.

import { catalogue } from './catalogue.js';
import { membership } from './membership.js';
import { imageOf } from './photos.js';
import { redraw } from './redraw.js';
import { remembered } from './storage.js';
import { Turn, turnsIn } from './turn.js';
import { Conversation } from './uiclient.js';

/**
 * @typedef {{text: string, photos: string[]}} Content
 * @typedef {Content & {agent: string, dryRun: boolean}} Request
 * @typedef {Request & {id: string, writtenAt: number, interrupts?: boolean}} Outgoing
 * @typedef {import('./turn.js').Prompt} Prompt
 */

const ttlSeconds = 90 * 24 * 60 * 60;
const lingerSeconds = 600;
/** "Turn off the lights" must not go out by itself the next morning. */
const staleAfterMs = 30 * 60 * 1000;
const mostMessagesInTurn = 100;
const stopPollMs = 500;

export class Thread {
  /** @type {Turn[]} */
  turns = [];
  /** Why the history is unreadable, or a message came back unsent. @type {{code: string, subject?: string} | null} */
  trouble = null;
  #isLoaded;
  #isLoading = false;
  /** @type {{turn: Turn, cancellation: AbortController} | null} */
  #live = null;
  #outbox;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.draft = remembered(`draft.${id}`, '');
    this.draftPhotos = remembered(`photos.${id}`, /** @type {string[]} */ ([]));
    this.#outbox = remembered(`outbox.${id}`, /** @type {Outgoing[]} */ ([]));
    this.#isLoaded = !catalogue.find(id);
  }

  get isLoaded() {
    return this.#isLoaded;
  }

  get hasExpired() {
    return Boolean(catalogue.find(this.id)?.hasExpired);
  }

  get isAnswering() {
    return this.#live !== null && !this.#live.turn.ending;
  }

  /** The answer in progress is one, whatever the switch says by now. */
  get isDryRun() {
    return this.#outbox.get().some(message => message.id === this.#live?.turn.id && message.dryRun);
  }

  get hasOutgoing() {
    return this.#outbox.get().length > 0;
  }

  get prompt() {
    return this.#live?.turn.prompt ?? null;
  }

  /** The messages that wait for their turn. */
  get queue() {
    return this.#outbox.get().filter(message => !this.#turnOf(message.id));
  }

  get #conversation() {
    return new Conversation({ ...membership.access(), sessionId: this.id, ttlSeconds });
  }

  /** @param {Request} request */
  send(request) {
    this.trouble = null;
    catalogue.noteMessage(this.id, request);
    this.#outbox.set([...this.#outbox.get(), { ...request, id: Conversation.newId(), writtenAt: Date.now() }]);
    this.#sendNext();
  }

  stop() {
    this.#live?.cancellation.abort();
  }

  /** Stops, and sends nothing more. */
  abandon() {
    if (this.#live) {
      this.#takeBack(this.queue);
      this.stop();
    }
  }

  /** The device joins as a new one, which cannot reach this conversation. */
  leaveBehind() {
    this.#outbox.set(this.queue);
    this.#adoptAbsence();
  }

  /** Into the draft, where it can be changed or cleared. @param {Outgoing} message */
  withdraw(message) {
    this.#takeBack([message]);
  }

  /** @param {Outgoing} message */
  interruptWith(message) {
    const others = this.#outbox.get().filter(each => each.id !== message.id);
    others.splice(this.#live ? 1 : 0, 0, { ...message, interrupts: true });
    this.#outbox.set(others);
    this.stop();
  }

  /** @param {Prompt} prompt @param {boolean} approves */
  decide(prompt, approves) {
    return this.#settle(prompt, this.#conversation.answerApproval(prompt.approval?.id ?? '', approves));
  }

  /** To a question. If that is over, it goes as an ordinary message. @param {Request} reply */
  async reply(reply) {
    const turn = this.#live?.turn;
    const prompt = turn?.prompt;
    if (!prompt?.question || reply.photos.length > 0)
      return this.send(reply);
    if (prompt.state === 'sending' && prompt.question.choices.includes(reply.text))
      return;
    await this.#settle(prompt, this.#conversation.answerQuestion(prompt.question.id, reply.text));
    if (prompt.state === 'late')
      this.send(reply);
    else if (prompt.state === 'unsent')
      this.#addToDraft(prompt.question.choices.includes(reply.text) ? [] : [reply]);
    else
      turn?.noteReply(reply.text);
    redraw();
  }

  /** Rejects if the Brain cannot erase it. */
  async erase() {
    await this.#conversation.remove().catch(failure => failure.code === 'unknown_session' || Promise.reject(failure));
    [this.#outbox, this.draft, this.draftPhotos].forEach(each => each.forget());
    catalogue.remove(this.id);
    this.stop();
  }

  /** Reads what is missing, and carries on with the outbox. It may be called at any time. */
  async resume() {
    const isMissingAnEnding = this.turns.at(-1)?.ending === null && !this.hasOutgoing;
    if (!this.#live && !this.#isLoading && (!this.#isLoaded || isMissingAnEnding))
      await this.#load();
    this.#sendNext();
  }

  /** Another tab may have gone on with it, or it may have expired while this one slept. */
  async catchUp() {
    if (!this.#live && this.#isLoaded && catalogue.find(this.id)?.isOnRecord && !this.hasExpired) {
      const isCurrent = await this.#conversation.readHistory({ last: 1 }).then(
        ([last]) => !last || Boolean(this.#turnOf(last.requestId)), failure => failure.code !== 'unknown_session');
      if (!isCurrent && !this.#live)
        this.#isLoaded = false;
    }
    await this.resume();
  }

  /** @param {string} id */
  #turnOf(id) {
    return this.turns.find(turn => turn.id === id);
  }

  async #load() {
    this.#isLoading = true;
    try {
      this.#adopt(turnsIn(await this.#conversation.readHistory()));
    } catch (error) {
      const failure = /** @type {import('./uiclient.js').BrainError} */ (error);
      if (failure.code === 'unknown_session')
        this.#adoptAbsence();
      else if (!membership.doubt(failure) && failure.code !== 'unreachable')
        this.trouble = { code: 'unreadable' };
    }
    this.#isLoading = false;
    redraw();
  }

  /** @param {Turn[]} stored */
  #adopt(stored) {
    // What was seen here has its thinking, which the history lacks.
    this.turns = stored.map(turn => this.turns.find(known => known.id === turn.id && known.ending) ?? turn);
    for (const turn of this.turns.slice(0, -1).filter(each => !each.ending))
      turn.end({ stopReason: 'aborted', errorCode: null });
    if (this.trouble?.code === 'unreadable')
      this.trouble = null;
    this.#isLoaded = true;
    this.#noteOnRecord();
  }

  #adoptAbsence() {
    this.turns = [];
    this.#isLoaded = true;
    if (catalogue.find(this.id)?.isOnRecord) {
      catalogue.change(this.id, { hasExpired: true });
      this.#takeBack(this.#outbox.get());
    }
  }

  #noteOnRecord() {
    const entry = catalogue.find(this.id);
    if (entry && (!entry.isOnRecord || entry.hasExpired))
      catalogue.change(this.id, { isOnRecord: true, hasExpired: false });
  }

  async #sendNext() {
    redraw();
    const [message] = this.#outbox.get();
    if (!message || this.#live || !this.#isLoaded || this.#isLoading || membership.standing() !== 'member')
      return;
    const known = this.#turnOf(message.id);
    if (known?.ending)
      this.#dropFromOutbox([message]);
    else if (!known && Date.now() - message.writtenAt > staleAfterMs)
      this.#takeBack(this.#outbox.get(), { code: 'stale' });
    else
      await this.#ask(message, known);
    this.#sendNext();
  }

  /** @param {Outgoing} message @param {Turn} [known] What the history has of its answer, which the stream repeats. */
  async #ask(message, known) {
    const turn = Object.assign(new Turn(message), { isOnRecord: Boolean(known?.isOnRecord) });
    this.turns = [...this.turns.filter(each => each !== known), turn];
    this.#live = { turn, cancellation: new AbortController() };
    const { stopReason, error } = await this.#conversation.ask(message.text, {
      ...listenersFor(turn),
      requestId: message.id,
      agent: message.agent,
      images: message.photos.map(imageOf),
      dryRun: message.dryRun,
      interrupts: message.interrupts,
      lingerSeconds,
      signal: this.#live.cancellation.signal,
    });
    if (error?.code === 'unreachable' || membership.doubt(error)) {
      // Nobody knows what became of it. It stays in the outbox until the history can tell.
      this.#isLoaded = turn.isConnected = false;
      turn.prompt = null;
    } else {
      const ending = { stopReason, errorCode: error?.code ?? null, subject: error?.subject };
      turn.end(this.#live.cancellation.signal.aborted ? await this.#confirmStop(turn) ?? ending : ending);
      redraw();
      await this.#conclude(message, turn, error);
    }
    this.#live = null;
  }

  /** Without a connection the answer goes on, and may act, until the Brain has heard of the stop. @param {Turn} turn */
  async #confirmStop(turn) {
    for (let leftMs = lingerSeconds * 1000; leftMs > 0; leftMs -= stopPollMs) {
      const stored = await this.#storedFormOf(turn).catch(failure => failure.code === 'unreachable' && turn);
      if (!stored || stored.ending)
        return stored ? stored.ending : null;
      turn.isStopping = true;
      turn.prompt = null;
      redraw();
      await new Promise(resolve => setTimeout(resolve, stopPollMs));
    }
    return null;
  }

  /** @param {Turn} turn */
  async #storedFormOf(turn) {
    const messages = await this.#conversation.readHistory({ last: mostMessagesInTurn });
    return turnsIn(messages).find(each => each.id === turn.id);
  }

  /** @param {Outgoing} message @param {Turn} turn @param {import('./uiclient.js').Reason | null} error */
  async #conclude(message, turn, error) {
    const stored = await this.#storedFormOf(turn).catch(() => undefined);
    if (stored)
      turn.completeFrom(stored);
    if (turn.isOnRecord || turn.parts.length > 0 || turn.ending?.stopReason !== 'aborted') {
      this.#noteOnRecord();
      this.#dropFromOutbox([message]);
      return;
    }
    // It never reached the model. Whatever refused it would refuse the messages behind it too.
    this.turns = this.turns.filter(each => each !== turn);
    const unsent = this.#outbox.get().filter(each => error || each.id === message.id);
    this.#takeBack(unsent, error);
  }

  /** @param {Prompt} prompt @param {Promise<void>} sending */
  async #settle(prompt, sending) {
    prompt.state = 'sending';
    redraw();
    await sending.catch(failure => {
      membership.doubt(failure);
      prompt.state = ['unknown_approval', 'unknown_question'].includes(failure.code) ? 'late' : 'unsent';
    });
    redraw();
  }

  /** @param {Outgoing[]} messages @param {Thread['trouble']} trouble */
  #takeBack(messages, trouble = null) {
    this.trouble = trouble;
    this.#dropFromOutbox(messages);
    this.#addToDraft(messages);
    if (!catalogue.find(this.id)?.isOnRecord && !this.hasOutgoing)
      catalogue.remove(this.id);
    redraw();
  }

  /** @param {Content[]} contents */
  #addToDraft(contents) {
    if (contents.length === 0)
      return;
    this.draft.set([...contents.map(each => each.text), this.draft.get()].filter(Boolean).join('\n'));
    this.draftPhotos.set([...contents.flatMap(each => each.photos), ...this.draftPhotos.get()]);
  }

  /** @param {Outgoing[]} messages */
  #dropFromOutbox(messages) {
    const rest = this.#outbox.get().filter(each => !messages.some(message => message.id === each.id));
    if (rest.length > 0)
      this.#outbox.set(rest);
    else
      this.#outbox.forget();
  }
}

/** @param {Turn} turn @returns {import('./uiclient.js').QuestionOptions} */
function listenersFor(turn) {
  /** @template T @param {(value: T) => void} change @returns {(value: T) => void} */
  const showing = change => value => {
    change(value);
    redraw();
  };
  return {
    onText: showing(piece => turn.addWords('text', piece)),
    onThinking: showing(piece => turn.addWords('thinking', piece)),
    onTool: showing(progress => turn.noteTool(progress)),
    onWaiting: showing(what => (turn.waitingFor = what)),
    onApproval: showing(approval => turn.waitFor({ approval }, approval.secondsLeft)),
    onQuestion: showing(question => turn.waitFor({ question }, question.secondsLeft)),
    onConnection: showing(isConnected => (turn.isConnected = isConnected)),
  };
}
