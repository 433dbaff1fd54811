// Replays the report. Everything shown is read from it, and reaches the page as text, never as markup.
'use strict';

const report = JSON.parse(document.getElementById('report').textContent);
const isNode = report.runtime.startsWith('node');

const PLAY_INTERVAL = 1100;
const LINES_AROUND = 400;
const ENTRIES_AROUND = 100;
const LONGEST_TEXT = 2000;
const MOST_JOBS = 30;
// Each box of the diagram: its wording, then the phases of a step that light it up.
const NODE_LOOP = [['timers'], ['pending'], ['idle-prepare'], ['poll'], ['check'], ['close']];
const BROWSER_LOOP = [['task'], ['rendering', 'frame'], ['idle']];
const KEYWORDS = 'async await break case catch class const continue do else export extends finally for from function '
  + 'if import let new of return switch this throw try typeof var while yield';
const KEYWORD = `\\b(?:${KEYWORDS.replaceAll(' ', '|')})\\b`;
const TOKEN = new RegExp(`(//.*|/\\*.*?\\*/)|("[^"]*"|'[^']*'|\`[^\`]*\`)|${KEYWORD}`, 'g');

const state = { order: null, step: 0, player: 0, listing: null, firstListed: -1 };
const byId = id => document.getElementById(id);
const say = (key, ...values) => report.words[key].replace(/\{(\d)\}/g, (_, index) => values[index]);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function fill(parent, children) {
  parent.replaceChildren();
  children.forEach(child => parent.append(child));
}

function shortened(text) {
  return text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT) + '…' : text;
}

function where(at) {
  if (!at) return element('span', 'where');
  const { shortName, inPackage } = report.sources[at.file] ?? {};
  const line = shortName ? say('run.line-of-file', shortName, at.line) : say('run.line', at.line);
  return element('span', 'where', at.package && !inPackage ? say('run.line-via', line, at.package) : line);
}

/** Scrolls only the panel, and only when the item is out of view. */
function reveal(panel, item) {
  const top = item.offsetTop - panel.scrollTop;
  if (top < 0 || top + item.offsetHeight > panel.clientHeight) {
    panel.scrollTop = item.offsetTop - panel.clientHeight / 2;
  }
}

function markCurrent(panel, item) {
  panel.querySelector('.current')?.classList.remove('current');
  if (item) {
    item.classList.add('current');
    reveal(panel, item);
  }
}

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

/** Lists a file, or the lines around the given one if it is long. */
function listSource(file, line) {
  const lines = (report.sources[file]?.text ?? '').replace(/\r?\n$/, '').split(/\r\n|\r|\n/);
  const first = Math.max(1, line - LINES_AROUND);
  const texts = lines.slice(first - 1, line + LINES_AROUND).map(shortened);
  const rows = texts.map((text, index) => {
    const row = element('div', 'line', ...colored(text));
    row.dataset.number = first + index;
    return row;
  });
  byId('file').textContent = file;
  fill(byId('source'), rows);
  state.listing = { file, first, texts, rows };
}

function showSource(at) {
  const marked = byId('source').querySelector('.current');
  marked?.replaceChildren(...colored(marked.textContent));
  if (at && (at.file !== state.listing.file || !state.listing.rows[at.line - state.listing.first])) {
    listSource(at.file, at.line);
  }
  const row = at && state.listing.rows[at.line - state.listing.first];
  if (row) {
    const text = state.listing.texts[at.line - state.listing.first];
    const start = at.column - 1;
    const end = at.endLine === at.line ? at.endColumn - 1 : text.length;
    const mark = element('mark', '', ...colored(text.slice(start, end)));
    row.replaceChildren(...colored(text.slice(0, start)), mark, ...colored(text.slice(end)));
  }
  markCurrent(byId('source'), row);
}

/** The jobs that wait after the current step, by queue. A queue that is used at any step is always listed. */
function waitingJobs() {
  const usual = isNode ? ['nextTick', 'microtask', 'timers'] : ['microtask', 'timers'];
  const queues = new Map(usual.map(name => [name, new Map()]));
  state.order.trace.forEach(({ added, removed }, index) => {
    if (added && !queues.has(added.queue)) queues.set(added.queue, new Map());
    if (index > state.step) return;
    queues.forEach(jobs => jobs.delete(removed));
    if (added) queues.get(added.queue).set(added.id, added);
  });
  return queues;
}

function showQueues(step) {
  fill(byId('queues'), [...waitingJobs()].map(([name, jobs]) => {
    const items = [...jobs.values()].slice(0, MOST_JOBS).map(job =>
      element('li', job === step.added ? 'new' : '', element('span', '', job.label), where(job.at)));
    if (jobs.size > MOST_JOBS) items.push(element('li', '', say('text.more-jobs', jobs.size - MOST_JOBS)));
    const queue = element('div', '', element('h2', '', say('queue.' + name)), element('ol', 'jobs', ...items));
    queue.dataset.queue = name;
    return queue;
  }));
  const added = byId('queues').querySelector('.new');
  if (added) reveal(byId('queues'), added);
}

/** The running job is the bottom of the stack, below the program's own functions. */
function showStack(step) {
  const { trace } = state.order;
  const start = step.kind === 'run' ? step : trace[step.cause];
  const job = isInJob(step) && start ? [trace[start.cause]?.added?.label ?? say('queue.' + start.queue)] : [];
  const [outermost] = step.stack;
  const isTheJob = outermost?.startsWith('(') ? step.queue !== 'script' : job[0]?.includes(outermost + '()');
  const calls = step.stack.slice(isTheJob ? 1 : 0);
  fill(byId('stack'), [...job, ...calls].map(name => element('li', '', name)));
  byId('stack').scrollTop = -byId('stack').scrollHeight;
}

function showConsole() {
  const printed = state.order.output.findLastIndex(entry => entry.step !== null && entry.step <= state.step);
  const isOver = state.step >= state.order.trace.length - 1;
  const latest = isOver ? state.order.output.length - 1 : printed;
  listOutput(latest);
  byId('console').classList.toggle('silent', latest < 0);
  markCurrent(byId('console'), byId('console').children[latest - state.firstListed]);
}

/** Laying out thousands of entries is slow, so a long output is listed only around the latest one. */
function listOutput(latest) {
  const first = Math.max(0, Math.floor(latest / ENTRIES_AROUND) - 1) * ENTRIES_AROUND;
  if (first !== state.firstListed) {
    state.firstListed = first;
    const entries = state.order.output.slice(first, first + 3 * ENTRIES_AROUND);
    fill(byId('console'), entries.map((entry, index) => consoleRow(entry, first + index)));
  }
}

function showLoop(step) {
  for (const box of document.querySelectorAll('.phase')) {
    box.classList.toggle('current', box.dataset.phases.split(' ').includes(step.phase));
  }
  byId('drain').dataset.queue = step.queue;
  byId('drain').classList.toggle('current', isInJob(step) && ['microtask', 'nextTick'].includes(step.queue));
  byId('time').textContent = say('html.time', step.time);
}

function isInJob(step) {
  const isLoopsChoice = step.kind === 'choice' && step.stack.length === 0;
  return step.kind !== 'wait' && step.kind !== 'end' && !isLoopsChoice;
}

function goTo(index) {
  const { trace } = state.order;
  const last = Math.max(0, trace.length - 1);
  state.step = Math.max(0, Math.min(index, last));
  const untraced = { kind: 'end', reason: say('html.untraced'), stack: [], time: 0 };
  const step = trace[state.step] ?? untraced;

  showSource(step.at);
  showStack(step);
  showQueues(step);
  showConsole();
  showLoop(step);
  byId('running').hidden = !isInJob(step);
  byId('running').dataset.queue = step.queue;
  byId('running').textContent = isInJob(step) ? say('queue.' + step.queue) : '';
  byId('reason').textContent = step.reason;
  byId('cause').hidden = step.kind !== 'run' || step.cause === null;
  byId('slider').max = last;
  byId('slider').value = state.step;
  byId('counter').textContent = `${state.step + 1} / ${last + 1}`;
  byId('first').disabled = byId('back').disabled = state.step === 0;
  byId('last').disabled = byId('forward').disabled = state.step === last;
  if (state.step === last) pause();
}

function jumpTo(index) {
  pause();
  goTo(index);
}

function pause() {
  clearInterval(state.player);
  state.player = 0;
  byId('play').textContent = say('html.play');
}

function playOrPause() {
  if (state.player) return pause();
  state.player = setInterval(() => goTo(state.step + 1), PLAY_INTERVAL);
  byId('play').textContent = say('html.pause');
  goTo(byId('forward').disabled ? 0 : state.step + 1);
}

function consoleRow(entry, index) {
  const text = element('span', '', shortened(entry.text) || ' ');
  const row = element('button', 'entry ' + entry.stream, text, where(entry.at));
  row.classList.toggle('repeats', index >= state.order.repeat?.start);
  row.onclick = () => jumpTo(entry.step ?? Infinity);
  return row;
}

/** Stays at the same step, which shows where two orders part. */
function chooseOrder(index) {
  state.order = report.orders[index];
  [...byId('orders').children].forEach((button, own) => button.setAttribute('aria-pressed', own === index));
  const conditions = state.order.when.map((when, nth) => say(nth ? 'text.and-when' : 'text.when', when.text));
  byId('conditions').textContent = conditions.join('; ') || (report.orders.length > 1 ? say('html.textbook') : '');
  state.firstListed = -1;
  const starved = (state.order.starved ?? []).slice(0, 3)
    .map(job => say('text.job', job.label, where(job.at).textContent))
    .join('; ');
  byId('ending').textContent = report.endings[index] + (starved && ` ${say('text.starved')} ${starved}`);
  jumpTo(state.step);
}

function listOrders() {
  byId('orders').hidden = report.orders.length === 1;
  fill(byId('orders'), report.orders.map((_, index) => {
    const button = element('button', '', say('html.order', index + 1));
    button.onclick = () => chooseOrder(index);
    return button;
  }));
}

function listFindings() {
  const items = [
    ...report.diagnostics.map(finding => element('li', finding.severity, where(finding.at), finding.message)),
    ...report.assumptions.map(({ at, text }) =>
      element('li', '', where(at), say('text.labelled', say('text.assumptions'), text))),
  ];
  byId('findings-panel').hidden = items.length === 0;
  fill(byId('findings'), items);
}

function drawLoop() {
  fill(byId('phases'), (isNode ? NODE_LOOP : BROWSER_LOOP).map(phases => {
    const box = element('div', 'phase', say('html.phase-' + phases[0]));
    box.dataset.phases = phases.join(' ');
    return box;
  }));
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

function connectControls() {
  const actions = {
    first: () => jumpTo(0),
    back: () => jumpTo(state.step - 1),
    play: playOrPause,
    forward: () => jumpTo(state.step + 1),
    last: () => jumpTo(Infinity),
    cause: () => jumpTo(state.order.trace[state.step].cause),
    theme: switchTheme,
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener('click', action));
  byId('slider').oninput = event => jumpTo(event.target.valueAsNumber);

  const keys = {
    ArrowLeft: actions.back, ArrowRight: actions.forward, Home: actions.first, End: actions.last, ' ': actions.play,
  };
  report.orders.slice(0, 9).forEach((_, index) => { keys[index + 1] = () => chooseOrder(index); });
  addEventListener('keydown', event => {
    if (keys[event.key] && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[event.key]();
    }
  });
}

document.documentElement.lang = say('html.lang');
document.title = byId('headline').textContent = report.headline;
document.querySelectorAll('[data-text]').forEach(node => { node.textContent = say(node.dataset.text); });
document.querySelectorAll('[data-title]').forEach(node => { node.title = node.ariaLabel = say(node.dataset.title); });
listOrders();
listFindings();
drawLoop();
listSource(report.file, 1);
connectControls();
chooseOrder(report.firstOrder);
