// An order's output as the lines of a terminal, and the places where it parts from other orders.
'use strict';

/* eslint-disable no-control-regex -- a terminal's codes are made of control characters */
const COLOR_CODE = /\x1b\[([\d;]*)m/;
const CONTROL = /[\x00-\x08\x0b-\x1f]/g;
/* eslint-enable no-control-regex */
const CONTROL_PICTURES = 0x2400;
const COLORS = ['soft', 'error', 'green', 'macro', 'accent', 'tick', 'micro', 'soft'];
const EFFECTS = {
  1: { fontWeight: 'bold' },
  2: { opacity: '.7' },
  3: { fontStyle: 'italic' },
  4: { textDecoration: 'underline' },
  9: { textDecoration: 'line-through' },
  22: { fontWeight: '', opacity: '' },
  23: { fontStyle: '' },
  24: { textDecoration: '' },
  29: { textDecoration: '' },
  39: { color: '' },
  49: { background: '' },
};

/** The text without colour codes, and with a symbol such as ␍ for each other control character. */
function legible(text) {
  return text
    .replace(new RegExp(COLOR_CODE, 'g'), '')
    .replace(CONTROL, control => String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)));
}

/** The style after a code such as "1;31". Of the colours, only the sixteen basic ones are drawn. */
function restyled(before, code) {
  let style = { ...before };
  const numbers = code.split(';').map(Number);
  while (numbers.length > 0) {
    const number = numbers.shift();
    const color = number % 10 < COLORS.length && `var(--${COLORS[number % 10]})`;
    const tens = Math.floor(number / 10);
    if (number === 0) {
      style = {};
    } else if (number === 38 || number === 48) {
      numbers.splice(0, numbers[0] === 5 ? 2 : 4);
    } else if (color && (tens === 3 || tens === 9)) {
      style.color = color;
    } else if (color && (tens === 4 || tens === 10)) {
      style.background = `color-mix(in srgb, ${color} 25%, transparent)`;
    } else {
      Object.assign(style, EFFECTS[number]);
    }
  }
  return style;
}

/** Joins what several writes put on one line. Each piece keeps its step, and has its text in runs of one style. */
function linesOf(output) {
  const lines = [];
  let style = {};
  output.forEach((entry, index) => {
    const before = output[index - 1];
    if (before?.endsLine !== false || before.stream !== entry.stream) {
      lines.push({ text: '', stream: entry.stream, pieces: [] });
    }
    const runs = [];
    entry.text.split(COLOR_CODE).forEach((part, nth) => {
      if (nth % 2 === 1) style = restyled(style, part);
      else if (part) runs.push({ text: legible(part), style });
    });
    lines.at(-1).text += legible(entry.text);
    lines.at(-1).pieces.push({ index, at: entry.at, step: entry.step ?? Infinity, runs });
  });
  return lines;
}

/** The index of the first pair that differs, or -1 if one list starts with the other. */
function firstDifference(ours, theirs, areSame) {
  return ours.findIndex((own, index) => index < theirs.length && !areSame(own, theirs[index]));
}

/** Most reasons are not compared, since they name a job by what it prints later. */
function sameStep(a, b) {
  return a.rule === b.rule && a.removed === b.removed && a.at?.line === b.at?.line && a.at?.column === b.at?.column
    && (a.reason === b.reason || !['choice', 'print'].includes(a.kind));
}

/** The steps and the lines at which an order first differs from each of the others. */
function forksOf(order, lines, orders) {
  // Where an endless order is cut off says nothing about the program.
  const stepsOf = ({ trace, end }) => (end === 'endless' ? trace.slice(0, -1) : trace);
  const forks = { steps: new Set(), lines: new Set() };
  for (const other of orders.filter(each => each !== order)) {
    const theirs = linesOf(other.output);
    const differing = firstDifference(lines, theirs, (a, b) => a.text === b.text && a.stream === b.stream);
    const endsEarlier = theirs.length < lines.length && ['finished', 'crashed'].includes(other.end);
    const line = differing < 0 && endsEarlier ? theirs.length : differing;
    const step = firstDifference(stepsOf(order), stepsOf(other), sameStep);
    if (line >= 0) forks.lines.add(line);
    if (step >= 0) forks.steps.add(step);
  }
  return forks;
}
