// The editor, with the hints beside its lines.
'use strict';

/** What a program can be: the name that tells the analyzer, and the mode that colours it. */
const KINDS = {
  js: { filename: 'main.js', mode: 'javascript' },
  mjs: { filename: 'main.mjs', mode: 'javascript' },
  ts: { filename: 'main.ts', mode: 'text/typescript' },
  html: { filename: 'index.html', mode: 'htmlmixed' },
};

const editor = CodeMirror(byId('editor'), {
  lineNumbers: true,
  lineWrapping: true,
  tabSize: 2,
  // Tab moves on to the next control, as everywhere else. Ctrl-] indents.
  extraKeys: { Tab: false, 'Shift-Tab': false },
});

// The rest of a wrapped line is indented further than its start.
editor.on('renderLine', (_, line, row) => {
  const hanging = Math.min(CodeMirror.countColumn(line.text, null, 2), 12) + 2;
  Object.assign(row.style, { textIndent: `-${hanging}ch`, paddingLeft: `calc(${hanging}ch + 4px)` });
});

let badgeRows = [];
let underlines = [];

/** The hints stand at the ends of their lines. `onPick` gets the one that is clicked. */
function showHints(hints, onPick) {
  const byLine = new Map();
  hints.forEach(hint => byLine.set(hint.line - 1, [...byLine.get(hint.line - 1) ?? [], hint]));
  editor.operation(() => {
    // Redrawing a line would interrupt an input method, so a row that has not changed stays.
    const kept = new Map();
    for (const row of badgeRows) {
      const at = row.find();
      const labels = byLine.get(at?.line)?.map(hint => hint.label);
      const stays = labels && at.ch === editor.getLine(at.line).length && !kept.has(at.line)
        && labels.join() === [...row.replacedWith.children].map(badge => badge.textContent).join();
      if (stays) kept.set(at.line, row);
      else row.clear();
    }
    badgeRows = [...byLine].map(([line, own]) => {
      const row = kept.get(line) ?? addBadgeRow(line, own);
      own.forEach((hint, nth) => Object.assign(row.replacedWith.children[nth], {
        title: hint.explanation, onclick: () => onPick(hint),
      }));
      return row;
    });
  });
}

function addBadgeRow(line, hints) {
  const widget = element('span', 'hints', ...hints.map(hint => element('span', 'hint', hint.label)));
  return editor.setBookmark({ line, ch: Infinity }, { widget, insertLeft: true });
}

function underline(diagnostics) {
  editor.operation(() => {
    underlines.forEach(mark => mark.clear());
    const flagged = diagnostics.filter(({ at, severity }) => at && severity !== 'info');
    underlines = flagged.map(({ at, severity, message }) => {
      const start = { line: at.line - 1, ch: at.column - 1 };
      const end = { line: start.line, ch: at.endLine === at.line ? Math.max(at.endColumn - 1, at.column) : Infinity };
      return editor.markText(start, end, { className: 'flagged-' + severity, attributes: { title: message } });
    });
  });
}

function currentProgram() {
  return { source: editor.getValue(), kind: selectById('kind').value, runtime: selectById('runtime').value };
}

function selectById(id) {
  return /** @type {HTMLSelectElement} */ (byId(id));
}
