// The console panel.
'use strict';

const MOST_CONSOLE_ROWS = 1000;

/** @type {Listing} */
let consoleListing;

function pieceOfRow(piece) {
  return element('span', 'piece', ...piece.runs.map(({ text, style }) => {
    const run = element('span', '', shortened(text));
    Object.assign(run.style, style);
    return run;
  }));
}

function consoleRow(index) {
  const { stream, pieces } = state.lines[index];
  const last = pieces.at(-1);
  const tags = stream === 'stdout' ? [] : [element('span', 'tag', say('html.' + stream))];
  const text = element('span', 'text', ...pieces.map(pieceOfRow));
  const row = button('entry ' + stream, () => jumpTo(last.step), text, ...tags, where(last.at));
  row.dataset.number = index + 1;
  row.classList.toggle('repeats', last.index >= state.order.repeat?.start);
  row.classList.toggle('fork', state.forks.lines.has(index));
  return row;
}

function legendItems() {
  const { order, forks } = state;
  const legend = {
    fork: forks.lines.size > 0,
    repeats: Boolean(order.repeat),
    colors: order.output.some(entry => COLOR_CODE.test(entry.text)),
    controls: order.output.some(entry => entry.text.split(COLOR_CODE).join('').search(CONTROL) >= 0),
  };
  return Object.keys(legend).filter(key => legend[key]).map(key => element('li', key, say('html.legend-' + key)));
}

function listConsole() {
  consoleListing = new Listing(byId('console'), MOST_CONSOLE_ROWS, state.lines.length, consoleRow);
  byId('legend').replaceChildren(...legendItems());
}

function showConsole() {
  const isOver = state.step >= state.order.trace.length - 1;
  const isPrinted = piece => isOver || piece.step <= state.step;
  const latest = state.lines.findLastIndex(line => isPrinted(line.pieces[0]));
  // Until something is printed, the lines that race are the ones worth seeing.
  const [firstFork] = [...state.forks.lines].sort((a, b) => a - b);
  const inView = consoleListing.show(latest >= 0 ? latest : firstFork ?? 0);
  consoleListing.rows.forEach((row, nth) => {
    const index = consoleListing.first + nth;
    row.classList.toggle('current', index === latest);
    row.classList.toggle('unprinted', index > latest);
    state.lines[index].pieces.forEach((piece, part) => {
      row.firstChild.children[part].hidden = index <= latest && !isPrinted(piece);
    });
  });
  if (inView) reveal(byId('console'), inView);
}
