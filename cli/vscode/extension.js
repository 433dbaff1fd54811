'use strict';

const vscode = require('vscode');
const { BuiltInAnalyzer } = require('./lib/built-in-analyzer');
const { LaunchedServer } = require('./lib/launched-server');
const { Problems } = require('./lib/problems');
const { toPosition, toRange } = require('./lib/ranges');
const messages = require('./messages.json');

const SECTION = 'predictOrder';
const SELECTOR = ['javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'html']
  .flatMap(language => ['file', 'untitled'].map(scheme => ({ language, scheme })));

/** Changes to files come in bursts, as when a branch is checked out. */
const BURST_MS = 100;

/** Passes what happens in the window to an analyzer, and shows what that finds. */
class Session {
  #problems = new Problems();
  #log = vscode.window.createOutputChannel('predict-order');
  #hintsChanged = new vscode.EventEmitter();
  onDidChangeInlayHints = this.#hintsChanged.event;

  /** @type {import('./lib/types').Analyzer} */
  #analyzer;
  /** @type {Set<vscode.TextDocument>} Other extensions open documents too, so only those that were shown count. */
  #shown = new Set();
  /** @type {Map<string, vscode.Uri>} */
  #touched = new Map();
  /** @type {NodeJS.Timeout | undefined} */
  #burst;

  /** Starts afresh with the present settings. */
  start() {
    const configuration = vscode.workspace.getConfiguration(SECTION);
    const names = ['runtime', 'env', 'args', 'inputText', 'readFiles', 'lang'];
    const settings = Object.fromEntries(names.map(name => [name, configuration.get(name)]));
    if (settings.lang !== 'en' && settings.lang !== 'zh') {
      settings.lang = vscode.env.language.startsWith('zh') ? 'zh' : 'en';
    }
    const host = this.#host(settings);
    // Even the user's own setting can name a file of the workspace, by a relative path.
    const launcher = vscode.workspace.isTrusted && configuration.get('path');
    if (!launcher) {
      this.#use(new BuiltInAnalyzer(host));
      return;
    }
    const folder = vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === 'file')?.uri.fsPath;
    this.#use(new LaunchedServer(host, String(launcher), folder, cause => {
      this.#use(new BuiltInAnalyzer(host));
      this.#warn(messages[settings.lang].badPath.replace(/\{(\d)}/g, (_, index) => [launcher, cause][index]), settings);
    }));
  }

  /** @returns {import('./lib/types').Host} */
  #host(settings) {
    const warned = new Set();
    return {
      settings,
      unsaved: () => vscode.workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && uri.scheme === 'file'),
      showDiagnostics: (document, diagnostics) => this.#problems.show(document.uri, diagnostics),
      refreshHints: () => this.#hintsChanged.fire(undefined),
      log: text => this.#log.append(text),
      warn: message => {
        if (!warned.has(message)) {
          warned.add(message);
          this.#warn(message, settings);
        }
      },
    };
  }

  async #warn(message, settings) {
    if (await vscode.window.showWarningMessage(message, messages[settings.lang].openSettings)) {
      await vscode.commands.executeCommand('workbench.action.openSettings', SECTION);
    }
  }

  #use(analyzer) {
    this.#analyzer?.dispose();
    this.#analyzer = analyzer;
    this.#shown.forEach(document => analyzer.update(document));
    this.lookAround();
    this.#hintsChanged.fire(undefined);
  }

  /** The editor does not watch files outside the workspace, so each return to a document is a time to check them. */
  lookAround() {
    vscode.window.visibleTextEditors.forEach(editor => this.#follow(editor.document));
    this.#catchUpSoon();
  }

  #follow(document) {
    if (!this.#shown.has(document) && !document.isClosed && vscode.languages.match(SELECTOR, document)) {
      this.#shown.add(document);
      this.#analyzer.update(document);
    }
  }

  edited(document) {
    if (this.#shown.has(document)) {
      this.#analyzer.update(document);
    }
    this.touched(document.uri);
  }

  closed(document) {
    if (this.#shown.delete(document)) {
      this.#analyzer.close(document);
      this.#problems.show(document.uri, []);
    }
    if (document.isDirty) {
      this.touched(document.uri);
    }
  }

  touched(uri) {
    if (uri.scheme === 'file') {
      this.#touched.set(uri.fsPath, uri);
      this.#catchUpSoon();
    }
  }

  #catchUpSoon() {
    this.#burst ??= setTimeout(() => {
      this.#burst = undefined;
      this.#analyzer.filesChanged([...this.#touched.values()]);
      this.#touched.clear();
    }, BURST_MS);
  }

  async provideInlayHints(document, range) {
    this.#follow(document);
    const hints = await this.#analyzer.hints(document);
    return hints
      .map(({ position, label, tooltip }) => Object.assign(
        new vscode.InlayHint(toPosition(position), label), { tooltip: plain(tooltip), paddingLeft: true }))
      .filter(hint => range.contains(hint.position));
  }

  async provideHover(document, position) {
    this.#follow(document);
    const hover = await this.#analyzer.hover(document, { line: position.line, character: position.character });
    return hover && new vscode.Hover(plain(hover.text), toRange(hover.range));
  }

  dispose() {
    clearTimeout(this.#burst);
    [this.#analyzer, this.#problems, this.#log, this.#hintsChanged].forEach(part => part.dispose());
  }
}

/** Nothing that a program prints may become a link or an image. `appendText` would still make links of URLs. */
function plain(text) {
  return new vscode.MarkdownString(text.replace(/[!-/:-@[-`{-~]/g, '\\$&'));
}

/** @param {vscode.ExtensionContext} context */
exports.activate = context => {
  const { languages, window, workspace } = vscode;
  const session = new Session();
  session.start();
  // Any file may come to be imported, and a folder that is moved or deleted is reported under its own name.
  const watcher = workspace.createFileSystemWatcher('**/*');
  context.subscriptions.push(
    session,
    watcher,
    watcher.onDidCreate(uri => session.touched(uri)),
    watcher.onDidChange(uri => session.touched(uri)),
    watcher.onDidDelete(uri => session.touched(uri)),
    window.onDidChangeVisibleTextEditors(() => session.lookAround()),
    window.onDidChangeWindowState(() => session.lookAround()),
    // A change of language closes the document and opens it again, in the same editor.
    workspace.onDidOpenTextDocument(() => session.lookAround()),
    workspace.onDidChangeTextDocument(event => event.contentChanges.length > 0 && session.edited(event.document)),
    workspace.onDidSaveTextDocument(document => session.touched(document.uri)),
    workspace.onDidCloseTextDocument(document => session.closed(document)),
    workspace.onDidChangeConfiguration(event => event.affectsConfiguration(SECTION) && session.start()),
    workspace.onDidGrantWorkspaceTrust(() => session.start()),
    languages.registerInlayHintsProvider(SELECTOR, session),
    languages.registerHoverProvider(SELECTOR, session),
  );
};
