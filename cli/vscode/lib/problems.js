'use strict';

const vscode = require('vscode');
const { toRange } = require('./ranges');

const SOURCE = 'predict-order';

/** How long a syntax error is held back, so that the editor's own checker can report it first. */
const HEAD_START_MS = 1500;

/** TypeScript, which checks JavaScript too, numbers its syntax errors below this. */
const FIRST_TYPE_ERROR = 2000;

/** Our diagnostics, less the syntax errors that the editor shows by itself. */
class Problems {
  #collection = vscode.languages.createDiagnosticCollection(SOURCE);
  #listener = vscode.languages.onDidChangeDiagnostics(event => event.uris.forEach(uri => this.#reconsider(uri)));

  /** @type {Map<string, {all: vscode.Diagnostic[], shown: vscode.Diagnostic[], headStart?: NodeJS.Timeout}>} */
  #byUri = new Map();

  /**
   * @param {vscode.Uri} uri
   * @param {import('./types').Diagnostic[]} diagnostics
   */
  show(uri, diagnostics) {
    clearTimeout(this.#byUri.get(uri.toString())?.headStart);
    this.#byUri.delete(uri.toString());
    const all = diagnostics.map(diagnostic => toDiagnostic(uri, diagnostic));
    const shown = all.filter(diagnostic => !isSyntaxError(diagnostic));
    this.#collection.set(uri, shown);
    if (shown.length < all.length) {
      const entry = { all, shown };
      entry.headStart = setTimeout(() => {
        entry.headStart = undefined;
        this.#reconsider(uri);
      }, HEAD_START_MS);
      this.#byUri.set(uri.toString(), entry);
    }
  }

  #reconsider(uri) {
    const entry = this.#byUri.get(uri.toString());
    if (!entry || entry.headStart) {
      return;
    }
    const errors = vscode.languages.getDiagnostics(uri)
      .filter(other => other.source !== SOURCE && other.severity === vscode.DiagnosticSeverity.Error);
    const wanted = entry.all.filter(ours => !isSyntaxError(ours) || !errors.some(other => covers(other, ours)));
    // Setting diagnostics calls this again.
    if (wanted.length !== entry.shown.length || wanted.some(ours => !entry.shown.includes(ours))) {
      entry.shown = wanted;
      this.#collection.set(uri, wanted);
    }
  }

  dispose() {
    this.#byUri.forEach(entry => clearTimeout(entry.headStart));
    this.#listener.dispose();
    this.#collection.dispose();
  }
}

function isSyntaxError(diagnostic) {
  return diagnostic.code === 'syntax-error';
}

/** Two parsers can notice one mistake on different lines. */
function covers(other, ours) {
  return (other.source === 'ts' && Number(other.code) < FIRST_TYPE_ERROR)
    || (other.range.start.line <= ours.range.end.line && ours.range.start.line <= other.range.end.line);
}

function toDiagnostic(uri, { range, message, severity, code, relatedInformation = [] }) {
  // The protocol counts severities from 1, and the editor from 0.
  return Object.assign(new vscode.Diagnostic(toRange(range), message, severity - 1), {
    source: SOURCE,
    code,
    relatedInformation: relatedInformation.map(related => new vscode.DiagnosticRelatedInformation(
      new vscode.Location(uri, toRange(related.location.range)), related.message)),
  });
}

module.exports = { Problems };
