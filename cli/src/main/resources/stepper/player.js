// Replays a report: moves from step to step and from order to order, and has the panels show each.
'use strict';

const PLAY_INTERVAL = 1100;
const MOST_STARVED = 3;

const slider = /** @type {HTMLInputElement} */ (byId('slider'));
let player = 0;

const lastStep = () => Math.max(0, state.order.trace.length - 1);

function goTo(index) {
  const last = lastStep();
  state.step = Math.max(0, Math.min(index, last));
  const untraced = { kind: 'end', reason: say('html.untraced'), stack: [], time: 0 };
  const step = state.order.trace[state.step] ?? untraced;

  showSource(step);
  showStack(step);
  showQueues(step);
  showConsole();
  showLoop(step);
  const loopName = step.loop ? step.loop + ' · ' : '';
  byId('running').hidden = !isInJob(step);
  byId('running').dataset.queue = step.queue;
  byId('running').textContent = isInJob(step) ? loopName + say('queue.' + step.queue) : '';
  byId('parting').hidden = !state.forks.steps.has(state.step);
  byId('reason').textContent = legible(step.reason);
  byId('cause').hidden = step.kind !== 'run' || step.cause === null;
  slider.max = String(last);
  slider.valueAsNumber = state.step;
  byId('counter').textContent = `${state.step + 1} / ${last + 1}`;
  // A button that is really disabled would lose the focus.
  byId('first').ariaDisabled = byId('back').ariaDisabled = String(state.step === 0);
  byId('last').ariaDisabled = byId('forward').ariaDisabled = String(state.step === last);
  if (state.step === last) pause();
}

function jumpTo(index) {
  pause();
  goTo(index);
}

function pause() {
  clearInterval(player);
  player = 0;
  byId('play').textContent = say('html.play');
}

function playOrPause() {
  if (player) return pause();
  player = setInterval(() => goTo(state.step + 1), PLAY_INTERVAL);
  byId('play').textContent = say('html.pause');
  goTo(state.step === lastStep() ? 0 : state.step + 1);
}

function markForks() {
  byId('forks').replaceChildren(...[...state.forks.steps].sort((a, b) => a - b).map(step => {
    const mark = button('', () => jumpTo(step), '◆');
    mark.title = mark.ariaLabel = say('html.fork-at', step + 1);
    mark.style.left = `${100 * step / Math.max(1, lastStep())}%`;
    return mark;
  }));
}

function describeEnding(index) {
  const { endings, omitted } = state.report;
  const starved = (state.order.starved ?? []).slice(0, MOST_STARVED)
    .map(job => say('text.job', legible(job.label), where(job.at).textContent))
    .join('; ');
  return [
    omitted[index] > 0 && say('html.omitted', omitted[index]),
    endings[index],
    starved && `${say('text.starved')} ${starved}`,
  ].filter(Boolean).join(' ');
}

function describeConditions() {
  const conditions = state.order.when.map((when, nth) => say(nth ? 'text.and-when' : 'text.when', when.text));
  return conditions.join('; ') || (state.report.orders.length > 1 ? say('html.textbook') : '');
}

function loadOrder(index) {
  const { orders } = state.report;
  state.order = orders[index];
  state.lines = linesOf(state.order.output);
  state.forks = forksOf(state.order, state.lines, orders);
}

/** Stays at the same step, which shows where two orders part. */
function chooseOrder(index) {
  loadOrder(index);
  [...byId('orders').children].forEach((choice, own) => { choice.ariaPressed = String(own === index); });
  reveal(byId('orders'), byId('orders').children[index]);
  byId('conditions').textContent = describeConditions();
  byId('ending').textContent = describeEnding(index);
  listConsole();
  markForks();
  jumpTo(state.step);
}

/** A sentence in which printed text stands between backticks. */
function withCode(sentence) {
  return legible(sentence).split(/`([^`]*)`/).map((part, nth) => (nth % 2 ? element('code', '', part) : part));
}

function findingItems() {
  const { pattern, diagnostics, assumptions } = state.report;
  const chains = pattern?.chains.map(chain => element('li', '', ...withCode(chain))) ?? [];
  return [
    ...(pattern ? [element('li', 'pattern', ...withCode(pattern.summary), element('ul', '', ...chains))] : []),
    ...diagnostics.map(({ severity, at, message }) => element('li', severity, where(at), legible(message))),
    ...assumptions.map(({ at, text }) =>
      element('li', '', where(at), say('text.labelled', say('text.assumptions'), text))),
  ];
}

function listFindings() {
  const items = findingItems();
  byId('findings-panel').hidden = items.length === 0;
  byId('findings').replaceChildren(...items);
}

function openStepper(report, order) {
  state.report = report;
  state.step = 0;
  byId('stepper').hidden = false;
  byId('headline').textContent = report.headline;
  byId('orders').hidden = report.orders.length === 1;
  byId('orders').replaceChildren(
    ...report.orders.map((_, index) => button('', () => chooseOrder(index), say('html.order', index + 1))));
  listFindings();
  drawLoop();
  chooseOrder(order);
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
  slider.oninput = () => jumpTo(slider.valueAsNumber);

  const keys = {
    ArrowLeft: actions.back, ArrowRight: actions.forward, Home: actions.first, End: actions.last, ' ': actions.play,
  };
  addEventListener('keydown', event => {
    const isForTarget = event.target instanceof HTMLSelectElement
      || (event.key === ' ' && event.target instanceof HTMLButtonElement);
    if (byId('stepper').hidden || isForTarget || event.altKey || event.ctrlKey || event.metaKey) return;
    const order = Number(event.key) - 1;
    const action = order in state.report.orders ? () => chooseOrder(order) : keys[event.key];
    if (action) {
      event.preventDefault();
      action();
    }
  });
}
