// What every panel builds on. The program's text reaches the page as text, never as markup.
'use strict';

const LONGEST_TEXT = 2000;

const byId = id => document.getElementById(id);
const buttonById = id => /** @type {HTMLButtonElement} */ (byId(id));
/** @type {Record<string, any>} The page's `words`, and what else it was given. */
const page = {};
const say = (key, ...values) => page.words[key].replace(/\{(\d)\}/g, (_, index) => values[index]);

/** What is on show: a report, one of its orders with its lines and forks, and the index of a step. */
const state = { report: null, order: null, lines: [], forks: null, step: 0 };

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function button(className, action, ...children) {
  const made = element('button', className, ...children);
  made.onclick = action;
  return made;
}

/** Fills in the words of the markup. */
function translate() {
  document.documentElement.lang = say('html.lang');
  for (const node of document.querySelectorAll('[data-text]')) {
    node.textContent = say(node.getAttribute('data-text'));
  }
  for (const node of document.querySelectorAll('[data-title]')) {
    node.ariaLabel = say(node.getAttribute('data-title'));
    node.setAttribute('title', node.ariaLabel);
  }
}

function shortened(text) {
  return text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT) + '…' : text;
}

function where(at) {
  if (!at) return element('span', 'where');
  const { shortName, inPackage } = state.report.sources[at.file] ?? {};
  const line = shortName ? say('run.line-of-file', shortName, at.line) : say('run.line', at.line);
  return element('span', 'where', at.package && !inPackage ? say('run.line-via', line, at.package) : line);
}

/** Scrolls only the panel, and only when the item is out of view. */
function reveal(panel, item) {
  const frame = panel.getBoundingClientRect();
  const box = item.getBoundingClientRect();
  const centring = (offset, size, room) =>
    (offset < 0 || offset + size > room ? offset - Math.max(0, room - size) / 2 : 0);
  panel.scrollBy(
    centring(box.left - frame.left, box.width, panel.clientWidth),
    centring(box.top - frame.top, box.height, panel.clientHeight));
}

/** Laying out many thousands of rows is slow, so a panel lists a stretch of them, with buttons that lead to the rest. */
class Listing {
  constructor(panel, mostRows, count, makeRow) {
    this.panel = panel;
    this.mostRows = mostRows;
    this.count = count;
    this.makeRow = makeRow;
    this.first = -1;
    this.rows = [];
  }

  /** Lists the stretch around a row, and returns that row. */
  show(index) {
    const stride = this.mostRows / 2;
    const first = this.count <= this.mostRows ? 0 : Math.max(0, Math.round(index / stride) - 1) * stride;
    if (first !== this.first) {
      const end = Math.min(first + this.mostRows, this.count);
      const leadTo = (row, key, count) =>
        (count > 0 ? [button('more', () => reveal(this.panel, this.show(row)), say(key, count))] : []);
      this.first = first;
      this.rows = Array.from({ length: end - first }, (_, nth) => this.makeRow(first + nth));
      this.panel.replaceChildren(
        ...leadTo(first - 1, 'html.earlier', first), ...this.rows, ...leadTo(end, 'html.later', this.count - end));
    }
    return this.rows[index - first];
  }
}
