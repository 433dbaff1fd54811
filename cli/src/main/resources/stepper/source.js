// The source panel.
'use strict';

const MOST_SOURCE_ROWS = 2000;
const KEYWORDS = 'async await break case catch class const continue do else export extends finally for from function '
  + 'if import let new of return switch this throw try typeof var while yield';
const KEYWORD = `\\b(?:${KEYWORDS.replaceAll(' ', '|')})\\b`;
const TOKEN = new RegExp(`(//.*|/\\*.*?\\*/)|("[^"]*"|'[^']*'|\`[^\`]*\`)|${KEYWORD}`, 'g');

const listed = { source: null, texts: [], listing: null, markedLine: 0 };

function colored(code) {
  const parts = [];
  let end = 0;
  for (const match of code.matchAll(TOKEN)) {
    const kind = match[1] ? 'comment' : match[2] ? 'string' : 'keyword';
    parts.push(code.slice(end, match.index), element('span', kind, match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, code.slice(end)];
}

function sourceLines(text) {
  return text.replace(/\r?\n$/, '').split(/\r\n|\r|\n/);
}

function sourceRow(text, index) {
  const row = element('div', 'line', ...colored(shortened(text)));
  row.dataset.number = index + 1;
  return row;
}

function listSource(file) {
  const source = state.report.sources[file];
  if (source !== listed.source) {
    const texts = sourceLines(source?.text ?? '');
    const listing = new Listing(byId('source'), MOST_SOURCE_ROWS, texts.length, row => sourceRow(texts[row], row));
    Object.assign(listed, { source, texts, listing });
    byId('file').textContent = file;
  }
}

function markedRow(at) {
  const text = listed.texts[at.line - 1];
  const start = at.column - 1;
  const end = at.endLine === at.line ? at.endColumn - 1 : text.length;
  const before = start > LONGEST_TEXT ? '…' + text.slice(start - LONGEST_TEXT, start) : text.slice(0, start);
  const mark = element('mark', '', ...colored(shortened(text.slice(start, end))));
  return [...colored(before), mark, ...colored(shortened(text.slice(end)))];
}

/** A step without a place leaves the latest place in view, so it looks the same from wherever it is reached. */
function showSource(step) {
  const marked = byId('source').querySelector('.current');
  marked?.replaceChildren(...colored(shortened(listed.texts[listed.markedLine - 1])));
  marked?.classList.remove('current');

  const latest = state.order.trace.findLast((each, index) => index <= state.step && each.at)?.at;
  listSource(latest?.file ?? state.report.file);
  const row = listed.listing.show((latest?.line ?? 1) - 1);
  if (!row) return;
  if (step.at) {
    listed.markedLine = step.at.line;
    row.classList.add('current');
    row.replaceChildren(...markedRow(step.at));
  }
  reveal(byId('source'), row.querySelector('mark') ?? row);
}
