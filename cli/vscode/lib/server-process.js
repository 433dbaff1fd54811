'use strict';

const { spawn } = require('node:child_process');

/** How long a server may take to leave after it has been told to. */
const FAREWELL_MS = 2000;

/** `predict-order lsp` as a child process, and the JSON-RPC messages to and from it. */
class ServerProcess {
  #child;
  #listener;
  #unread = Buffer.alloc(0);
  #lastId = 0;
  /** @type {Map<number, (result?: any) => void>} */
  #pending = new Map();
  #ended = false;

  /**
   * @param {string} launcher
   * @param {string | undefined} cwd
   * @param {{receive(method: string, params: any): void, log(text: string): void, fail(cause: string): void}} listener
   */
  constructor(launcher, cwd, listener) {
    this.#listener = listener;
    // On Windows the launcher is a .cmd file, which only a shell can start.
    const shell = process.platform === 'win32';
    try {
      this.#child = spawn(shell ? `"${launcher}"` : launcher, ['lsp'], { cwd, shell, windowsHide: true });
    } catch (error) {
      // Some bad paths throw, such as one that leads through a file, and the others come as an event.
      process.nextTick(() => this.#fail(error.code));
      return;
    }
    let lastWords = '';
    this.#child.stderr.setEncoding('utf8').on('data', text => {
      lastWords = text.trim().split('\n').at(-1).slice(0, 200) || lastWords;
      if (!this.#ended) {
        listener.log(text);
      }
    });
    this.#child.stdout.on('data', bytes => this.#read(bytes));
    // A write fails when the server has ended, which "close" reports.
    this.#child.stdin.on('error', () => {});
    this.#child.on('error', (/** @type {NodeJS.ErrnoException} */ error) => this.#fail(error.code));
    this.#child.on('close', (status, signal) => this.#fail(lastWords || signal || `exit ${status}`));
  }

  /** Resolves to nothing if the server refuses, or ends first. */
  request(method, params) {
    return new Promise(resolve => {
      if (this.#ended) {
        resolve(undefined);
      } else {
        this.#pending.set(++this.#lastId, resolve);
        this.#send({ id: this.#lastId, method, params });
      }
    });
  }

  notify(method, params) {
    this.#send({ method, params });
  }

  #send(message) {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    if (!this.#ended) {
      this.#child?.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    }
  }

  #read(bytes) {
    this.#unread = Buffer.concat([this.#unread, bytes]);
    while (!this.#ended && this.#unread.includes('\r\n\r\n')) {
      const start = this.#unread.indexOf('\r\n\r\n') + 4;
      const end = start + Number(/Content-Length: *(\d+)/i.exec(this.#unread.toString('latin1', 0, start))?.[1]);
      if (end > this.#unread.length) {
        return;
      }
      try {
        this.#dispatch(JSON.parse(this.#unread.toString('utf8', start, end)));
      } catch (error) {
        this.#fail(error.message);
      }
      this.#unread = this.#unread.subarray(end);
    }
  }

  #dispatch({ id, method, params, result }) {
    if (method === undefined) {
      this.#pending.get(id)?.(result);
      this.#pending.delete(id);
      return;
    }
    this.#listener.receive(method, params);
    if (id !== undefined) {
      this.#send({ id, result: null });
    }
  }

  #fail(cause) {
    if (!this.#ended) {
      this.stop();
      this.#listener.fail(cause);
    }
  }

  /** The server leaves when its input ends. */
  stop() {
    this.#ended = true;
    this.#pending.forEach(resolve => resolve());
    this.#child?.stdin.end();
    setTimeout(() => this.#child?.kill(), FAREWELL_MS).unref();
  }
}

module.exports = { ServerProcess };
