// The API. index.d.cts describes it.
'use strict';
const { once } = require('node:events');
const { startThread } = require('./lib/thread.cjs');

/** @typedef {{ filename?: string, signal?: AbortSignal }} Options */

/** @type {import('node:worker_threads').Worker | undefined} */
let thread;

/** One request at a time is on the thread, so that to cancel it can simply end the thread. */
let turn = Promise.resolve();

/**
 * @param {string} request
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<string>}
 */
async function send(request, signal) {
  signal?.throwIfAborted();
  const busy = (thread ??= startThread());
  busy.ref();
  busy.postMessage(request);
  try {
    const [reply] = await once(busy, 'message', { signal });
    busy.unref();
    return reply;
  } catch (error) {
    thread = undefined;
    await busy.terminate();
    throw signal?.aborted ? signal.reason : error;
  }
}

/**
 * @param {object} fields
 * @param {Options} given
 */
async function ask(fields, { filename, signal, ...options }) {
  const request = JSON.stringify({ ...fields, filename, options });
  signal?.throwIfAborted();
  const replied = turn.then(() => send(request, signal));
  turn = replied.then(ignore, ignore);
  const report = JSON.parse(await unlessAborted(replied, signal));
  if (report.error) {
    const { code, message, field } = report.error;
    throw Object.assign(code === 'bad-request' ? new TypeError(message) : new Error(message), { code, field });
  }
  return report;
}

/**
 * A cancelled call must not wait for those ahead of it.
 * @param {Promise<string>} replied
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<string>}
 */
function unlessAborted(replied, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    replied.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

function ignore() {}

/** @type {(source: string, options?: Options) => Promise<unknown>} */
exports.predict = (source, options = {}) => ask({ method: 'predict', source }, options);

/** @type {(source: string, answer?: string, options?: Options) => Promise<unknown>} */
exports.check = (source, answer, options = {}) => ask({ method: 'check', source, answer }, options);
