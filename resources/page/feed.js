// Keeps the view current, and knows when it is not.

import { readView, request } from './api.js';
import { redraw } from './redraw.js';
import { pause, second } from './time.js';
import { listParameters } from './uilist.js';

// The stream carries a comment every second, so this much silence means a dead or frozen server.
const silenceLimit = 4 * second;
// Last-seen times change without an event.
const rereadInterval = 3 * second;
const retryDelay = second;

export class Feed {
  /** @type {'checking' | 'current' | 'lost'} */
  state = 'checking';
  /** The last one read, however old. @type {PageView | null} */
  view = null;
  /** Why it is lost. @type {Failure | null} */
  failure = null;

  #onRefused;
  #connection = new AbortController();
  #readAt = { steady: 0, wall: 0 };
  #reading = false;
  #readAgain = false;
  #rereadTimer = 0;
  /** Waits for silence while connected, and for the next attempt while not. */
  #timer = 0;

  /** @param {(failure: Failure) => void} onRefused The token no longer opens the view. */
  constructor(onRefused) {
    this.#onRefused = onRefused;
  }

  /** Milliseconds since the view was read. */
  get age() {
    return performance.now() - this.#readAt.steady;
  }

  start() {
    this.#rereadTimer = setInterval(() => this.refresh(), rereadInterval);
    document.addEventListener('visibilitychange', this.#onVisibilityChange);
    this.#connect();
  }

  stop() {
    clearInterval(this.#rereadTimer);
    document.removeEventListener('visibilitychange', this.#onVisibilityChange);
    this.#disconnect();
  }

  /** One read is in flight at a time; whatever is asked meanwhile becomes one more. */
  async refresh() {
    this.#readAgain = true;
    if (this.#reading)
      return;
    this.#reading = true;
    while (this.#readAgain && !this.#connection.signal.aborted) {
      this.#readAgain = false;
      const startedAt = performance.now();
      await this.#read(this.#connection.signal);
      // Resting as long as it took leaves a busy, large installation's page time for its reader.
      await pause(Math.min(performance.now() - startedAt, second / 2));
    }
    this.#reading = false;
  }

  #onVisibilityChange = () => {
    // Only the wall clock runs while a phone sleeps.
    if (!document.hidden && this.state === 'current' && Date.now() - this.#readAt.wall > silenceLimit)
      this.state = 'checking';
    this.#connect();
    redraw();
  };

  #connect() {
    this.#disconnect();
    this.#connection = new AbortController();
    this.#expectSignOfLife();
    // A browser has six connections to a server, so hidden tabs leave the streams to visible ones.
    if (!document.hidden)
      this.#follow(this.#connection.signal);
    this.refresh();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#connection.abort();
  }

  #expectSignOfLife() {
    clearTimeout(this.#timer);
    if (!document.hidden)
      this.#timer = setTimeout(() => this.#lose(null), silenceLimit);
  }

  /** @param {Failure | null} failure */
  #lose(failure) {
    this.#disconnect();
    this.#timer = setTimeout(() => this.#connect(), retryDelay);
    this.state = 'lost';
    this.failure = failure;
    redraw();
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    const { value, error } = await readView({ parameters: listParameters(), signal });
    if (signal.aborted)
      return;
    if (error && ['unauthorized', 'forbidden', 'pairing_pending'].includes(error.code))
      return this.#onRefused(error);
    if (error)
      return this.#lose(error.code === 'unreachable' ? null : error);
    this.#expectSignOfLife();
    this.#readAt = { steady: performance.now(), wall: Date.now() };
    this.state = 'current';
    this.view = value;
    redraw();
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    while (!signal.aborted) {
      // Why a stream ended does not matter: the read that follows tells.
      await this.#listen(signal).catch(() => {});
      this.refresh();
      await pause(retryDelay);
    }
  }

  /** @param {AbortSignal} signal */
  async #listen(signal) {
    const response = await request('api/events', { signal });
    if (!response.ok || !response.body)
      return;
    // Something may have changed between the last read and the start of the stream.
    this.refresh();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinishedLine = '';
    for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
      this.#expectSignOfLife();
      const lines = (unfinishedLine + chunk.value).split('\n');
      unfinishedLine = lines.pop() ?? '';
      if (lines.some(line => line.trim() === 'event: changed'))
        this.refresh();
    }
  }
}
