'use strict';

const { EventEmitter } = require('node:events');
const Module = require('node:module');
const path = require('node:path');
const { pathToFileURL } = require('node:url');

class Position {
  constructor(line, character) {
    this.line = line;
    this.character = character;
  }
}

class Range {
  constructor(start, end) {
    this.start = start;
    this.end = end;
  }
}

/** Makes a class whose constructor only keeps its arguments, under these names. */
const record = (...names) => class {
  constructor(...values) {
    names.forEach((name, index) => Object.assign(this, { [name]: values[index] }));
  }
};

const fileUri = file => ({ scheme: 'file', fsPath: file, toString: () => pathToFileURL(file).href });

/** Stands in for as much of VS Code as the extension uses, and runs the extension in it. */
class Editor {
  warnings = [];
  log = '';
  refreshes = 0;
  #events = new EventEmitter();
  #documents = [];
  #ours = new Map();
  #theirs = new Map();
  #subscriptions = [];
  #provider;
  #settings;

  /** @param {string} extension the folder of the unpacked extension */
  constructor(extension, { settings = {}, isTrusted = true, language = 'en' } = {}) {
    this.#settings = settings;
    const vscode = this.#api(isTrusted, language);
    const loader = /** @type {any} */ (Module);
    const load = loader._load;
    loader._load = (name, ...rest) => (name === 'vscode' ? vscode : load(name, ...rest));
    Object.keys(require.cache).filter(file => file.startsWith(extension)).forEach(file => delete require.cache[file]);
    require(path.join(extension, 'extension.js')).activate({ subscriptions: this.#subscriptions });
    loader._load = load;
    this.#provider.onDidChangeInlayHints(() => this.refreshes++);
  }

  #api(isTrusted, language) {
    const events = this.#events;
    const documents = this.#documents;
    const disposable = { dispose() {} };
    const on = name => listener => events.on(name, listener) && disposable;
    const register = (_, provider) => (this.#provider = provider) && disposable;
    return {
      Position,
      Range,
      Diagnostic: record('range', 'message', 'severity'),
      DiagnosticRelatedInformation: record('location', 'message'),
      DiagnosticSeverity: { Error: 0 },
      Hover: record('contents', 'range'),
      InlayHint: record('position', 'label'),
      Location: record('uri', 'range'),
      MarkdownString: record('value'),
      EventEmitter: class {
        event = on('hints');
        fire = () => events.emit('hints');
        dispose() {}
      },
      env: { language },
      languages: {
        createDiagnosticCollection: () => ({
          ...disposable,
          set: (uri, all) => this.#setDiagnostics(this.#ours, uri, all),
        }),
        getDiagnostics: uri => [this.#ours, this.#theirs].flatMap(byUri => byUri.get(String(uri)) ?? []),
        match: (selector, { languageId, uri }) =>
          selector.some(filter => filter.language === languageId && filter.scheme === uri.scheme),
        onDidChangeDiagnostics: on('diagnostics'),
        registerHoverProvider: register,
        registerInlayHintsProvider: register,
      },
      window: {
        createOutputChannel: () => ({ ...disposable, append: text => (this.log += text) }),
        onDidChangeVisibleTextEditors: on('shown'),
        onDidChangeWindowState: on('focus'),
        showWarningMessage: async message => void this.warnings.push(message),
        get visibleTextEditors() {
          return documents.map(document => ({ document }));
        },
      },
      workspace: {
        createFileSystemWatcher: () =>
          ({ ...disposable, onDidCreate: on('create'), onDidChange: on('change'), onDidDelete: on('delete') }),
        getConfiguration: () => ({ get: name => this.#settings[name] }),
        isTrusted,
        onDidChangeConfiguration: on('settings'),
        onDidChangeTextDocument: on('edit'),
        onDidCloseTextDocument: on('close'),
        onDidGrantWorkspaceTrust: on('trust'),
        onDidOpenTextDocument: on('open'),
        onDidSaveTextDocument: on('save'),
        textDocuments: documents,
      },
    };
  }

  #setDiagnostics(byUri, uri, all) {
    byUri.set(String(uri), all);
    setImmediate(() => this.#events.emit('diagnostics', { uris: [uri] }));
  }

  /** With no file, the document is untitled. */
  open(text, { file = '', languageId = 'javascript' } = {}) {
    const name = `untitled:${this.#documents.length}`;
    const uri = file ? fileUri(file) : { scheme: 'untitled', toString: () => name };
    const document = { uri, languageId, text, version: 1, lineCount: 1000, getText: () => document.text };
    this.#documents.push(document);
    this.#events.emit('shown');
    return document;
  }

  edit(document, text) {
    Object.assign(document, { text, isDirty: true, version: document.version + 1 });
    this.#events.emit('edit', { document, contentChanges: [{ text }] });
  }

  close(document) {
    this.#documents.splice(this.#documents.indexOf(document), 1);
    this.#events.emit('close', document);
  }

  configure(settings) {
    this.#settings = settings;
    this.#events.emit('settings', { affectsConfiguration: () => true });
  }

  reportChanged(file) {
    this.#events.emit('change', fileUri(file));
  }

  focus() {
    this.#events.emit('focus');
  }

  /** As the editor's own checker would. */
  reportError(document, line, code) {
    const range = new Range(new Position(line, 0), new Position(line, 1));
    this.#setDiagnostics(this.#theirs, document.uri, [{ source: 'ts', severity: 0, code, range }]);
  }

  async labels(document) {
    const hints = await this.#provider.provideInlayHints(document, { contains: () => true });
    return hints.map(hint => hint.label);
  }

  async markdownAt(document, line, character) {
    return (await this.#provider.provideHover(document, new Position(line, character)))?.contents.value;
  }

  async hover(document, line, character) {
    return (await this.markdownAt(document, line, character))?.replace(/\\(.)/g, '$1');
  }

  codes(document) {
    return this.#ours.get(String(document.uri))?.map(diagnostic => diagnostic.code) ?? [];
  }

  quit() {
    this.#subscriptions.forEach(subscription => subscription.dispose());
  }
}

module.exports = { Editor };
