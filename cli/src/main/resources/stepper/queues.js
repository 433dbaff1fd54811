// The call stack, the queues and the diagram of the loop.
'use strict';

const MOST_JOBS = 30;
// Each box of the diagram: its wording, then the phases of a step that light it up.
const NODE_LOOP = [['timers'], ['pending'], ['idle-prepare'], ['poll'], ['check'], ['close']];
const BROWSER_LOOP = [['task'], ['rendering', 'frame'], ['idle']];
const LISTENER_CALLS = ['web.listener', 'web.listener-capturing', 'web.listener-bubbling'];

const isNode = () => state.report.runtime.startsWith('node');
const isListenerCall = step => LISTENER_CALLS.includes(step?.rule);
// No identifier has a bracket, so such a frame is a function without a name, or a package.
const isNameless = frame => /^[(（]/.test(frame);

function isInJob(step) {
  const isLoopsChoice = step.kind === 'choice' && step.stack.length === 0;
  return step.kind !== 'wait' && step.kind !== 'end' && !isLoopsChoice;
}

/** The jobs that wait in the current step's loop after that step, by queue. A queue that is used at any step is always listed. */
function waitingJobs() {
  const usual = isNode() ? ['nextTick', 'microtask', 'timers'] : ['microtask', 'timers'];
  const queues = new Map(usual.map(name => [name, new Map()]));
  state.order.trace.forEach(({ added, removed }, index) => {
    if (added && !queues.has(added.queue)) queues.set(added.queue, new Map());
    if (index > state.step) return;
    queues.forEach(jobs => jobs.delete(removed));
    if (added && added.loop === state.order.trace[state.step].loop) queues.get(added.queue).set(added.id, added);
  });
  return queues;
}

/** By due time, except that those which do run are in the order that they run in: a race may turn two round. */
function nextFirst(timers) {
  const starts = new Map(state.order.trace.map((step, index) => [step.kind === 'run' && step.removed, index]));
  const running = timers.filter(job => starts.has(job.id)).sort((a, b) => starts.get(b.id) - starts.get(a.id));
  const due = job => job.due ?? state.order.trace[starts.get(job.id)]?.time ?? Number.MAX_VALUE;
  return timers.sort((a, b) => due(a) - due(b)).map(job => (starts.has(job.id) ? running.pop() : job));
}

function jobRow(job, isNew) {
  const due = job.due === undefined ? [] : [element('span', 'due', say('html.due', job.due))];
  return element('li', isNew ? 'new' : '', element('span', 'label', legible(job.label)), ...due, where(job.at));
}

function showQueues(step) {
  byId('queues').replaceChildren(...[...waitingJobs()].map(([name, waiting]) => {
    const jobs = name === 'timers' ? nextFirst([...waiting.values()]) : [...waiting.values()];
    const items = jobs.slice(0, MOST_JOBS).map(job => jobRow(job, job === step.added));
    if (jobs.length > MOST_JOBS) items.push(element('li', '', say('text.more-jobs', jobs.length - MOST_JOBS)));
    const queue = element('div', '', element('h2', '', say('queue.' + name)), element('ol', 'jobs', ...items));
    queue.dataset.queue = name;
    return queue;
  }));
  const inView = byId('queues').querySelector('.new') ?? byId('queues').querySelector('li');
  byId('queues').scrollTop = 0;
  if (inView) reveal(byId('queues'), inView);
}

function labelOfJob(start) {
  return legible(state.order.trace[start.cause]?.added?.label ?? say('queue.' + start.queue));
}

/** The running job is the bottom of the stack, unless all it does is to call listeners, each on an empty one. */
function framesOf(step) {
  const { trace } = state.order;
  const frames = step.stack.map(name => [name]);
  const start = step.kind === 'run' ? step : trace[step.cause];
  if (!isInJob(step) || !start || (step === start && step.queue !== 'script')) return frames;

  const [outermost] = step.stack;
  if (step.queue !== 'script' && isListenerCall(trace[step.cause + 1])) {
    const call = trace.findLast((each, index) => index <= state.step && isListenerCall(each) && each.stack.length < 2);
    const name = !outermost || isNameless(outermost) ? say('html.listener') : outermost;
    return [[name, where(call?.at)], ...frames.slice(1)];
  }
  const job = labelOfJob(start);
  const isTheJob = isNameless(outermost) ? step.queue !== 'script' : job.includes(outermost + '()');
  return [[job], ...frames.slice(isTheJob ? 1 : 0)];
}

/** The step that starts a job shows the moment before it runs, when the stack is empty. */
function showStack(step) {
  const frames = framesOf(step);
  const isStarting = step.kind === 'run' && frames.length === 0 && step.cause !== null;
  byId('stack').replaceChildren(...frames.map(frame => element('li', '', ...frame)));
  byId('stack').dataset.empty = isStarting ? say('html.empty-before', labelOfJob(step)) : say('html.empty');
  byId('stack').scrollTop = -byId('stack').scrollHeight;
}

function drawLoop() {
  byId('phases').replaceChildren(...(isNode() ? NODE_LOOP : BROWSER_LOOP).map(phases => {
    const box = element('div', 'phase', say('html.phase-' + phases[0]));
    box.dataset.phases = phases.join(' ');
    return box;
  }));
}

function showLoop(step) {
  for (const box of document.querySelectorAll('.phase')) {
    box.classList.toggle('current', box.getAttribute('data-phases').split(' ').includes(step.phase));
  }
  byId('drain').dataset.queue = step.queue;
  byId('drain').classList.toggle('current', isInJob(step) && ['microtask', 'nextTick'].includes(step.queue));
  byId('time').textContent = say('html.time', step.time);
}
