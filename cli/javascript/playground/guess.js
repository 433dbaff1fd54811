// The "guess first" view. It shows nothing of the prediction but the runtime, or why there is no prediction.
'use strict';

const guessField = /** @type {HTMLTextAreaElement} */ (byId('guess'));

function showQuestion(answer) {
  showHints([]);
  underline([]);
  byId('guess-question').textContent = say('playground.question', answer.setting);
}

async function checkGuess() {
  if (isUpdating() || !guessField.value.trim()) return guessField.focus();
  byId('judgement').replaceChildren(element('p', 'late', say('playground.working')));
  const answer = await askAboutProgram('guess', { answer: guessField.value });
  if (!answer) return;
  if (answer.error) return byId('judgement').replaceChildren(paragraph('error', problemIn(answer)));

  const title = element('strong', '', answer.title);
  title.dataset.verdict = answer.verdict;
  const entries = answer.reading.map(({ written, agrees }, index) =>
    element('li', agrees ? 'agrees' : index === answer.mistake ? 'differs' : '', shortened(legible(written))));
  byId('judgement').replaceChildren(
    element('p', '', title, say('text.labelled', '', legible(answer.reason))),
    element('ol', 'reading', ...entries),
    ...answer.notes.map(text => paragraph('', text)));
  byId('judgement').scrollIntoView({ block: 'nearest' });
  // The other views then open on the order that comes closest to the answer.
  shown.order = Math.max(0, answer.order);
}

byId('check').onclick = checkGuess;
guessField.oninput = () => {
  if (!isUpdating()) analyzer.cancel();
  byId('judgement').replaceChildren();
};
guessField.onkeydown = event => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) checkGuess();
};
