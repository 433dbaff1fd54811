'use strict';

const { AnalysisQueue } = require('./analysis-queue');
const { comparable, stampOf, withRealPaths } = require('./disk');

/** Until it is answered, the editor keeps the hints of the old text and holds back those of other extensions. */
const PATIENCE_MS = 1000;

/**
 * @typedef {import('./types').Analyzer} Analyzer
 * @typedef {import('./types').Answer} Answer
 *
 * @typedef {object} Analysis
 * @property {Promise<Answer>} answer
 * @property {Promise<Answer | undefined>} inTime the answer, or nothing for as long as it is overdue
 * @property {Promise<string>} stamp of the files that it rests on
 * @property {() => void} cancel
 */

/**
 * Keeps each document's latest analysis by the analyzer that comes with the extension.
 *
 * @implements {Analyzer}
 */
class BuiltInAnalyzer {
  #host;
  #queue = new AnalysisQueue();
  /** @type {Map<import('vscode').TextDocument, Analysis>} */
  #latest = new Map();

  /** @param {import('./types').Host} host */
  constructor(host) {
    this.#host = host;
  }

  update(document) {
    this.close(document);
    const others = this.#host.unsaved().filter(other => other !== document);
    const { answer, cancel } = this.#queue.submit({
      path: document.uri.scheme === 'file' ? document.uri.fsPath : null,
      languageId: document.languageId,
      text: document.getText(),
      settings: this.#host.settings,
      unsaved: Object.fromEntries(others.map(other => [other.uri.fsPath, other.getText()])),
    });
    let patience;
    const overdue = new Promise(resolve => {
      patience = setTimeout(resolve, PATIENCE_MS);
    });
    const analysis = { answer, cancel, inTime: Promise.race([answer, overdue]), stamp: answer.then(stampOf) };
    this.#latest.set(document, analysis);
    answer.then(() => clearTimeout(patience));
    this.#publish(document, analysis);
  }

  /** @param {Analysis} analysis */
  async #publish(document, analysis) {
    const isLatest = () => this.#latest.get(document) === analysis;
    const isLate = !(await analysis.inTime);
    if (isLate && isLatest()) {
      this.#host.showDiagnostics(document, []);
    }
    const answer = await analysis.answer;
    if (!isLatest()) {
      return;
    }
    this.#host.showDiagnostics(document, answer.diagnostics);
    answer.badSettings.forEach(message => this.#host.warn(message));
    if (answer.failure) {
      this.#host.log(`${answer.failure}\n`);
    }
    if (isLate) {
      analysis.inTime = analysis.answer;
      this.#host.refreshHints();
    }
  }

  close(document) {
    this.#latest.get(document)?.cancel();
    this.#latest.delete(document);
  }

  /** A named file counts as changed in any case: it may be unsaved, or may have changed during the analysis. */
  filesChanged(uris) {
    const paths = uris.map(uri => uri.fsPath);
    this.#latest.forEach(async (analysis, document) => {
      const answer = await analysis.answer;
      const touched = await withRealPaths(paths.filter(path => path !== document.uri.fsPath));
      const isStale = answer.files.some(file => touched.has(comparable(file)))
        || (await analysis.stamp) !== (await stampOf(answer));
      if (isStale && this.#latest.get(document) === analysis) {
        this.update(document);
        this.#host.refreshHints();
      }
    });
  }

  async hints(document) {
    const hints = await this.#hintsOf(document);
    return hints.map(({ range, label, hover }) => ({ position: range.end, label, tooltip: hover }));
  }

  /** Of nested calls, the last in the source is the innermost. */
  async hover(document, position) {
    const hints = await this.#hintsOf(document);
    const hint = hints.findLast(({ range }) => !isBefore(position, range.start) && !isBefore(range.end, position));
    return hint && { range: hint.range, text: hint.hover };
  }

  /** @returns {Promise<Answer['hints']>} */
  async #hintsOf(document) {
    const analysis = this.#latest.get(document);
    const answer = await analysis?.inTime;
    return analysis === this.#latest.get(document) ? answer?.hints ?? [] : this.#hintsOf(document);
  }

  dispose() {
    this.#latest.clear();
    this.#queue.dispose();
  }
}

function isBefore(one, other) {
  return (one.line - other.line || one.character - other.character) < 0;
}

module.exports = { BuiltInAnalyzer };
