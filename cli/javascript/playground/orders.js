// The order view: what the program prints, and why for the lines that are picked.
'use strict';

/** The latest answer, the index of the order on show, and the names of at most two picked lines. */
const shown = { answer: null, order: 0, picked: [] };

function showAnswer(answer) {
  const { report } = answer;
  shown.answer = answer;
  state.report = report;
  byId('summary').textContent = answer.summary;
  byId('summary').dataset.outcome = answer.verdict;
  byId('setting').textContent = report.orders.length > 0 ? answer.setting : '';
  byId('order-choices').hidden = report.orders.length < 2;
  byId('order-choices').replaceChildren(
    ...report.orders.map((_, index) => button('', () => showOrder(index), say('html.order', index + 1))));
  byId('remarks').replaceChildren(...findingItems());
  showHints(answer.hints, pickHint);
  underline(report.diagnostics);
  if (report.orders.length > 0) showOrder(shown.order < report.orders.length ? shown.order : 0);
  else clearOrder();
}

function showFailure(message) {
  shown.answer = null;
  byId('summary').textContent = say('playground.rejected');
  byId('summary').dataset.outcome = 'rejected';
  byId('setting').textContent = '';
  byId('order-choices').hidden = true;
  byId('remarks').replaceChildren(element('li', 'error', message));
  showHints([]);
  underline([]);
  clearOrder();
}

function clearOrder() {
  ['when', 'printed', 'marks', 'end'].forEach(id => byId(id).replaceChildren());
  shown.picked = [];
  showPicked();
}

function showOrder(index) {
  shown.order = index;
  loadOrder(index);
  [...byId('order-choices').children].forEach((choice, own) => { choice.ariaPressed = String(own === index); });
  byId('when').textContent = describeConditions();
  byId('printed').replaceChildren(...state.lines.map((line, nth) => {
    const row = consoleRow(nth);
    row.onclick = () => pick(nameOf(line));
    return row;
  }));
  byId('marks').replaceChildren(...legendItems());
  byId('end').textContent = [state.lines.length === 0 && say('text.no-output'), describeEnding(index)]
    .filter(Boolean).join(' ');
  showPicked();
}

function nameOf(line) {
  return shown.answer.names[shown.order][line.pieces[0].index];
}

/** A hint stands for the first line that its call prints, or for the call itself if this order has no such line. */
function pickHint({ line, column }) {
  const printed = state.lines.find(({ pieces: [{ at }] }) => at?.endLine === line && at.endColumn === column);
  pick(printed ? nameOf(printed) : ':' + line);
}

/** A second click lets go of a line, and a third line starts a new pair. */
function pick(name) {
  const { picked } = shown;
  if (picked.includes(name)) explain(picked.filter(other => other !== name));
  else explain(picked.length < 2 ? [...picked, name] : [name]);
}

function showPicked() {
  const { picked } = shown;
  const rows = [...byId('printed').children];
  rows.forEach((row, nth) => { row.ariaPressed = String(picked.includes(nameOf(state.lines[nth]))); });
  byId('why-panel').classList.toggle('unused', rows.length === 0 && picked.length === 0);
  byId('unpick').hidden = picked.length === 0;
  byId('why-help').textContent = [say('playground.why-none'), say('playground.why-one'), ''][picked.length];
  if (picked.length === 0) byId('why').replaceChildren();
}

async function explain(picked) {
  if (isUpdating()) return;
  shown.picked = picked;
  showPicked();
  if (picked.length === 0) return analyzer.cancel();
  // Asked in the order of printing, since "always before" is easier to read than "never before".
  const names = shown.answer.names[shown.order];
  const [first, second] = picked.toSorted((a, b) => names.indexOf(a) - names.indexOf(b));
  byId('why').replaceChildren(element('p', 'late', say('playground.working')));
  const answer = await askAboutProgram('why', { first, second });
  if (!answer) return;
  byId('why').replaceChildren(...answer.error
    ? [paragraph('error', problemIn(answer))]
    : [paragraph('lead', answer.reason), ...answer.cases.flatMap(caseOfWhy)]);
  if (picked.length === 2) byId('why').firstElementChild.scrollIntoView({ block: 'nearest' });
}

function caseOfWhy({ title, conditions, reasons, chains }) {
  const stepRow = ({ place, reason }) => element('li', '', element('span', 'where', place), paragraph('', reason));
  return [
    ...title ? [element('h3', '', shortened(legible(title)))] : [],
    ...conditions.map(text => paragraph('soft', text)),
    ...reasons.map(text => paragraph('', text)),
    ...chains.map(chain =>
      element('details', '', element('summary', '', chain.title), element('ol', '', ...chain.steps.map(stepRow)))),
  ];
}

function paragraph(className, text) {
  return element('p', className, shortened(legible(text)));
}
