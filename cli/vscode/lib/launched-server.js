'use strict';

const { ServerProcess } = require('./server-process');

/** The launcher of a checkout builds the project when it is first started. */
const LONGEST_START_S = 300;

const CHANGED = 2;

/** @typedef {import('./types').Analyzer} Analyzer */

/**
 * The language server that the setting `predictOrder.path` names.
 *
 * @implements {Analyzer}
 */
class LaunchedServer {
  #host;
  #server;
  #deadline;
  #isReady = false;
  /** @type {Map<string, import('vscode').TextDocument>} */
  #documents = new Map();

  /**
   * @param {import('./types').Host} host
   * @param {string} launcher
   * @param {string | undefined} folder where it is started
   * @param {(cause: string) => void} fail called if it does not start, or ends by itself
   */
  constructor(host, launcher, folder, fail) {
    this.#host = host;
    this.#server = new ServerProcess(launcher, folder, {
      receive: (method, params) => this.#receive(method, params),
      log: host.log,
      fail,
    });
    this.#deadline = setTimeout(() => fail(`> ${LONGEST_START_S} s`), LONGEST_START_S * 1000);
    this.#initialize();
  }

  async #initialize() {
    const accepted = await this.#server.request('initialize', {
      processId: process.pid,
      capabilities: { workspace: { inlayHint: { refreshSupport: true } } },
      initializationOptions: this.#host.settings,
    });
    if (accepted) {
      clearTimeout(this.#deadline);
      this.#isReady = true;
      this.#server.notify('initialized', {});
      this.#documents.forEach(document => this.#open(document));
      this.#host.refreshHints();
    }
  }

  #receive(method, params) {
    if (method === 'textDocument/publishDiagnostics' && this.#documents.has(params.uri)) {
      this.#host.showDiagnostics(this.#documents.get(params.uri), params.diagnostics);
    } else if (method === 'workspace/inlayHint/refresh') {
      this.#host.refreshHints();
    } else if (method === 'window/showMessage') {
      this.#host.warn(params.message);
    }
  }

  #notify(method, params) {
    if (this.#isReady) {
      this.#server.notify(method, params);
    }
  }

  #ask(method, document, params) {
    return this.#isReady ? this.#server.request(method, { textDocument: idOf(document), ...params }) : undefined;
  }

  #open(document) {
    this.#notify('textDocument/didOpen', {
      textDocument: { ...idOf(document), languageId: document.languageId, text: document.getText() },
    });
  }

  update(document) {
    const textDocument = idOf(document);
    if (this.#documents.has(textDocument.uri)) {
      this.#notify('textDocument/didChange', { textDocument, contentChanges: [{ text: document.getText() }] });
    } else {
      this.#documents.set(textDocument.uri, document);
      this.#open(document);
    }
  }

  close(document) {
    this.#documents.delete(idOf(document).uri);
    this.#notify('textDocument/didClose', { textDocument: idOf(document) });
  }

  /** The server reads imports from disk, so an unsaved edit is no change to it. */
  filesChanged(uris) {
    const unsaved = new Set(this.#host.unsaved().map(document => document.uri.fsPath));
    const changes = uris.filter(uri => !unsaved.has(uri.fsPath)).map(uri => ({ uri: uri.toString(), type: CHANGED }));
    if (changes.length > 0) {
      this.#notify('workspace/didChangeWatchedFiles', { changes });
      // The server of version 0.1.0 never asks for this.
      this.#host.refreshHints();
    }
  }

  async hints(document) {
    const range = { start: { line: 0, character: 0 }, end: { line: document.lineCount, character: 0 } };
    return (await this.#ask('textDocument/inlayHint', document, { range })) ?? [];
  }

  async hover(document, position) {
    const hover = await this.#ask('textDocument/hover', document, { position });
    return hover ? { range: hover.range, text: hover.contents.value } : undefined;
  }

  dispose() {
    clearTimeout(this.#deadline);
    this.#server.stop();
  }
}

function idOf(document) {
  return { uri: document.uri.toString(), version: document.version };
}

module.exports = { LaunchedServer };
