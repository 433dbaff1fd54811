'use strict';

const path = require('node:path');
const { Worker } = require('node:worker_threads');

/** Calls in the analyzed program use the worker's stack. A worker that fills its heap ends, and the editor goes on. */
const RESOURCE_LIMITS = { stackSizeMb: 256, maxOldGenerationSizeMb: 2048 };

/** An analysis can be stopped only with its worker, and a new one starts cold. So a short one is left to finish. */
const GRACE_MS = 1000;

/** @type {import('./types').Answer} */
const NOTHING = { hints: [], diagnostics: [], files: [], folders: [], badSettings: [] };

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {(answer: import('./types').Answer) => void} resolve
 * @property {boolean} [cancelled]
 * @property {boolean} [slow] whether it has used up its grace
 */

/** Runs analyses on a worker thread, the newest first. A slow one makes way for others, and starts again after them. */
class AnalysisQueue {
  /** @type {Job[]} The last is next. */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {NodeJS.Timeout | undefined} */
  #grace;

  /** The answer never fails. That of a cancelled analysis is empty. */
  submit(request) {
    /** @type {Job} */
    let job;
    /** @type {Promise<import('./types').Answer>} */
    const answer = new Promise(resolve => {
      job = { request: JSON.stringify(request), resolve };
    });
    this.#waiting.push(job);
    this.#schedule();
    return { answer, cancel: () => this.#cancel(job) };
  }

  #cancel(job) {
    job.cancelled = true;
    job.resolve(NOTHING);
    this.#waiting = this.#waiting.filter(other => other !== job);
    this.#schedule();
  }

  #schedule() {
    const running = this.#running;
    if (running?.slow && (running.cancelled || this.#waiting.some(job => !job.slow))) {
      this.#stopWorker();
      if (!running.cancelled) {
        this.#waiting.unshift(running);
      }
    }
    if (!this.#running && this.#waiting.length > 0) {
      this.#running = this.#waiting.pop();
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage(this.#running.request);
    }
  }

  #startWorker() {
    const worker = new Worker(path.join(__dirname, 'worker.js'), { resourceLimits: RESOURCE_LIMITS });
    worker.on('message', ({ started, answer }) => {
      if (worker !== this.#worker) {
        return;
      }
      if (started) {
        this.#grace = setTimeout(() => {
          this.#running.slow = true;
          this.#schedule();
        }, GRACE_MS);
      } else {
        this.#finish(JSON.parse(answer));
      }
    });
    worker.on('error', error => {
      if (worker === this.#worker) {
        this.#worker = undefined;
        this.#finish({ ...NOTHING, failure: String(error) });
      }
    });
    return worker;
  }

  #finish(answer) {
    clearTimeout(this.#grace);
    this.#running?.resolve(answer);
    this.#running = undefined;
    this.#schedule();
  }

  #stopWorker() {
    clearTimeout(this.#grace);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running = undefined;
  }

  dispose() {
    [this.#running, ...this.#waiting].forEach(job => job?.resolve(NOTHING));
    this.#waiting = [];
    this.#stopWorker();
  }
}

module.exports = { AnalysisQueue };
