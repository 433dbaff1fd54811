// Starts the playground, and keeps its views and its address in step with the program.
'use strict';

/** Browsers limit how often a page may change its address, so that waits for a pause in typing, in ms. */
const ADDRESS_DELAY = 400;
/** An answer that comes within this many ms replaces the last one without a flicker. */
const FADE_DELAY = 300;

const session = {
  words: null, runtimes: null, language: 'en', view: 'order', isOpening: false, addressTimer: 0, fadeTimer: 0,
};

function askAboutProgram(method, fields = {}, options = {}) {
  const { source, kind, runtime } = currentProgram();
  return analyzer.ask({
    method: 'playground.' + method,
    source,
    filename: KINDS[kind].filename,
    options: { runtime: runtime || null, lang: session.language, ...options },
    ...fields,
  });
}

/** Whether the answer on show is that of an earlier program. */
const isUpdating = () => byId('bench').ariaBusy === 'true';

function setUpdating(updating) {
  const bench = byId('bench');
  if (updating === isUpdating()) return;
  bench.ariaBusy = String(updating);
  bench.classList.remove('outdated');
  clearTimeout(session.fadeTimer);
  if (updating) session.fadeTimer = setTimeout(() => bench.classList.add('outdated'), FADE_DELAY);
}

function problemIn({ error }) {
  return error.message ?? say('playground.failed', error.crash);
}

function notify(key) {
  byId('notice').hidden = !key;
  byId('notice-text').textContent = key ? say(key, MOST_LINK_KILOBYTES) : '';
}

/** Brings the view up to date. A later call takes over from one that is still waiting. */
async function refresh() {
  const { view } = session;
  VIEWS.forEach(name => { byId('view-' + name).ariaPressed = String(name === view); });
  setUpdating(true);
  byId('judgement').replaceChildren();
  pause();
  if (view === 'steps' && await showSteps()) return;

  showBench();
  const answer = await askAboutProgram('order');
  if (!answer) return;
  const isQuestion = view === 'guess' && !answer.error && answer.verdict !== 'rejected';
  shown.picked = [];
  if (isQuestion) showQuestion(answer);
  else if (answer.error) showFailure(problemIn(answer));
  else showAnswer(answer);
  byId('bench').dataset.panels = isQuestion ? 'guess' : 'order';
  setUpdating(false);
}

/** False if the program has no steps. The order view then says why. */
async function showSteps() {
  // A long wait is spent in front of the editor, where it can be cancelled.
  const timer = setTimeout(showBench, PATIENCE.warm);
  const report = await askAboutProgram('steps', {}, { order: shown.order + 1 });
  clearTimeout(timer);
  if (report?.orders?.length > 0) {
    byId('bench').hidden = true;
    setUpdating(false);
    openStepper(report, shown.order < report.orders.length ? shown.order : 0);
  }
  return !report || report.orders?.length > 0;
}

function showBench() {
  if (!byId('bench').hidden) return;
  byId('stepper').hidden = true;
  byId('bench').hidden = false;
  editor.refresh();
}

/** Takes away the last answer at once, where it would mislead or give the game away. */
function clearAnswer() {
  byId('bench').dataset.panels = '';
  showHints([]);
  underline([]);
}

function switchView(view) {
  if (!byId('stepper').hidden) shown.order = state.report.orders.indexOf(state.order);
  if (view === 'guess' && session.view !== view) clearAnswer();
  session.view = view;
  changed();
}

async function changed() {
  if (session.isOpening) return;
  notify(null);
  clearTimeout(session.addressTimer);
  session.addressTimer = setTimeout(updateAddress, ADDRESS_DELAY);
  await refresh();
}

/** The address always opens what is on show, so a reload loses nothing. Returns whether the program fits in it. */
async function updateAddress() {
  const before = location.hash;
  const fragment = await fragmentOf({ ...currentProgram(), view: session.view });
  if (location.hash === before) history.replaceState(history.state, '', '#' + (fragment ?? ''));
  return fragment !== null;
}

async function share() {
  if (!await updateAddress()) return notify('playground.too-long-to-share');
  try {
    await navigator.clipboard.writeText(location.href);
    notify('playground.link-copied');
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    notify('playground.link-in-address');
  }
}

function setKind(kind) {
  selectById('kind').value = kind;
  editor.setOption('mode', KINDS[kind].mode);
}

/** Whoever pastes a whole page, or TypeScript, need not know of the list of kinds. */
async function adoptKindOfPasted() {
  const { source, kind } = currentProgram();
  if (source.trimStart().startsWith('<')) setKind('html');
  else if (kind === 'html' && !/<script/i.test(source)) setKind('js');
  await changed();
  const isRejected = byId('bench').dataset.panels === 'order' && shown.answer?.verdict === 'rejected';
  if (isUpdating() || !isRejected || currentProgram().kind === 'ts') return;
  const asTypeScript = await askAboutProgram('order', { filename: KINDS.ts.filename });
  if (!asTypeScript || asTypeScript.error || asTypeScript.verdict === 'rejected') return;
  setKind('ts');
  changed();
}

function load({ source, kind = 'js', runtime = '', view = session.view }) {
  session.isOpening = true;
  session.view = view;
  shown.order = 0;
  setKind(kind);
  selectById('runtime').value = runtime;
  guessField.value = '';
  clearAnswer();
  editor.setValue(source);
  session.isOpening = false;
}

async function openAddress() {
  clearTimeout(session.addressTimer);
  const fragment = location.hash.slice(1);
  let program = EXAMPLES.queues;
  let problem = null;
  try {
    if (fragment) program = await programIn(fragment, Object.keys(KINDS), Object.keys(session.runtimes));
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    problem = error.message;
  }
  if (fragment !== location.hash.slice(1)) return;
  load({ view: 'order', ...program });
  notify(problem);
  refresh();
}

function fillChoices(id, labels) {
  const select = selectById(id);
  const chosen = Math.max(0, select.selectedIndex);
  select.replaceChildren(...Object.entries(labels).map(([value, label]) => new Option(label, value)));
  select.selectedIndex = chosen;
}

function speak(language) {
  const labelsOf = (things, prefix) => Object.fromEntries(Object.keys(things).map(id => [id, say(prefix + id)]));
  session.language = language;
  page.words = session.words[language];
  translate();
  document.title = say('playground.title');
  editor.setOption('screenReaderLabel', say('playground.editor'));
  fillChoices('example', { '': say('playground.examples'), ...labelsOf(EXAMPLES, 'playground.example-') });
  fillChoices('kind', labelsOf(KINDS, 'playground.kind-'));
  fillChoices('runtime', { '': say('playground.detect'), ...session.runtimes });
}

function connectPlayground() {
  const actions = {
    'view-order': () => switchView('order'),
    'view-steps': () => switchView('steps'),
    'view-guess': () => switchView('guess'),
    'give-up'() {
      byId('view-order').focus();
      switchView('order');
    },
    unpick() {
      explain([]);
      byId('printed').querySelector('button')?.focus();
    },
    share,
    language() {
      speak(session.language === 'zh' ? 'en' : 'zh');
      // The choice survives a reload, but does not travel with a link.
      history.replaceState({ language: session.language }, '');
      switchView(session.view);
    },
    shade: switchTheme,
    dismiss: () => notify(null),
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener('click', action));
  selectById('example').onchange = () => {
    const example = EXAMPLES[selectById('example').value];
    if (!example) return;
    // The browser's Back button then returns to the user's own program.
    const isOwn = Object.values(EXAMPLES).every(({ source }) => source !== editor.getValue());
    if (isOwn) history.pushState(history.state, '', '#');
    load(example);
    changed();
  };
  selectById('kind').onchange = () => {
    setKind(currentProgram().kind);
    changed();
  };
  selectById('runtime').onchange = changed;
  editor.on('changes', (_, [{ origin, text }]) => {
    if (session.isOpening) return;
    selectById('example').value = '';
    if (session.view === 'steps') session.view = 'order';
    if (origin === 'paste' && text.join('\n') === editor.getValue()) adoptKindOfPasted();
    else changed();
  });
  addEventListener('hashchange', () => {
    selectById('example').value = '';
    openAddress();
  });
}

setup.then(async ({ words, runtimes, error }) => {
  if (error) return byId('loading').append(element('p', 'error', error.message ?? error.crash));
  Object.assign(session, { words, runtimes });
  speak(history.state?.language ?? (navigator.language.startsWith('zh') ? 'zh' : 'en'));
  connectControls();
  connectPlayground();
  await openAddress();
  editor.clearHistory();
  byId('loading').hidden = true;
  byId('bar').hidden = false;
  editor.refresh();
});
