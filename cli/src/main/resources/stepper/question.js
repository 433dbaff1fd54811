// The question page. Nothing of a report is shown until the learner has given an answer.
'use strict';

const MOST_WAYS = 5000;

/** For each question that has been opened: its report, its cards, those placed so far, and the result. */
const attempts = [];
let asked = 0;

function unsealed(sealed) {
  return JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(sealed), letter => letter.charCodeAt(0))));
}

/** Every order is as likely as any other, the right one too, so the cards' order tells nothing. */
function shuffled(items) {
  return items.map(item => ({ item, key: Math.random() })).sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function newAttempt(question) {
  const report = unsealed(question.sealed);
  const answers = report.orders.map(order => linesOf(order.output).map(line => line.text));
  const texts = [];
  for (const answer of answers) {
    const unused = [...texts];
    for (const text of answer) {
      const found = unused.indexOf(text);
      if (found < 0) texts.push(text);
      else unused.splice(found, 1);
    }
  }
  const fewest = Math.min(...answers.map(answer => answer.length));
  return { report, answers, fewest, cards: shuffled(texts.map(text => ({ text }))), placed: [], result: null };
}

/**
 * How many of the given lines, from the first, keep the pattern. Equal lines may stand for different entries, and with
 * too many ways to match them the result is null.
 */
function linesKeeping({ texts, before }, given) {
  const bit = index => 1n << BigInt(index);
  const lines = texts.map(legible);
  const needs = texts.map(() => 0n);
  before.forEach(([first, then]) => { needs[then] |= bit(first); });
  let ways = new Set([0n]);
  for (const [count, line] of given.entries()) {
    ways = new Set([...ways].flatMap(printed => lines.flatMap((text, entry) =>
      (text === line && !(printed & bit(entry)) && !(needs[entry] & ~printed) ? [printed | bit(entry)] : []))));
    if (ways.size === 0) return count;
    if (ways.size > MOST_WAYS) return null;
  }
  return given.length;
}

/** The verdict, how many lines from the first are right, and the order that comes closest. */
function judge({ report, answers, placed }) {
  const given = placed.map(card => card.text);
  const agreeing = answers.map(answer => [...given, null].findIndex((text, index) => text !== answer[index]));
  const exact = answers.findIndex((answer, index) => agreeing[index] === given.length && answer.length === given.length);
  if (exact >= 0) {
    return { verdict: answers.length === 1 && report.allOrdersListed ? 'correct' : 'possible', order: exact };
  }
  const order = agreeing.indexOf(Math.max(...agreeing));
  const right = report.pattern?.texts ? linesKeeping(report.pattern, given) : null;
  if (right !== null) {
    return right === report.pattern.texts.length ? { verdict: 'unlisted', order } : { verdict: 'wrong', right, order };
  }
  return report.allOrdersListed ? { verdict: 'wrong', right: agreeing[order], order } : { verdict: 'undecided', order };
}

function describeResult({ result, placed }) {
  if (result.verdict !== 'wrong') return say('html.verdict-' + result.verdict);
  const mistake = placed[result.right];
  return mistake ? say('html.verdict-wrong', result.right + 1, mistake.text) : say('html.verdict-short');
}

/** Moves a card to the end of the answer, or back. The focus stays in the list that the card has left. */
function move(card, list, position) {
  const attempt = attempts[asked];
  const { placed } = attempt;
  attempt.placed = placed.includes(card) ? placed.filter(other => other !== card) : [...placed, card];
  showAttempt();
  const left = list.querySelectorAll('button');
  (left[Math.min(position, left.length - 1)] ?? byId('submit')).focus();
}

function showCards(list, cards, result) {
  list.replaceChildren(...cards.map((card, position) => {
    const choice = button('card', () => move(card, list, position), shortened(card.text));
    choice.toggleAttribute('disabled', result !== null);
    return element('li', '', choice);
  }));
}

function showAttempt() {
  const attempt = attempts[asked];
  const { cards, placed, fewest, result } = attempt;
  showCards(byId('cards'), cards.filter(card => !placed.includes(card)), result);
  showCards(byId('answer'), placed, result);
  byId('answer').children[result?.right]?.classList.add('mistake');
  byId('task').textContent = say(fewest < cards.length ? 'html.task-some' : 'html.task');
  buttonById('submit').disabled = placed.length < fewest;
  byId('submit').hidden = result !== null;
  byId('retry').hidden = byId('steps').hidden = result === null;
  byId('next').hidden = result === null || asked === page.questions.length - 1;
  byId('verdict').textContent = result ? describeResult(attempt) : '';
  byId('verdict').dataset.verdict = result?.verdict ?? '';
  [...byId('questions').children].forEach((choice, index) => {
    choice.ariaPressed = String(index === asked);
    choice.setAttribute('data-verdict', attempts[index]?.result?.verdict ?? '');
  });
}

function openQuestion(index) {
  const { title, files } = page.questions[index];
  asked = index;
  attempts[index] ??= newAttempt(page.questions[index]);
  pause();
  byId('stepper').hidden = true;
  byId('question').hidden = false;
  document.title = byId('question-title').textContent = title;
  byId('program').replaceChildren(...files.flatMap(({ name, text }) =>
    [...(files.length > 1 ? [element('h2', '', name)] : []), ...sourceLines(text.trimEnd()).map(sourceRow)]));
  showAttempt();
}

function startQuestions() {
  const actions = {
    submit() {
      attempts[asked].result = judge(attempts[asked]);
      showAttempt();
      byId('steps').focus();
    },
    retry() {
      Object.assign(attempts[asked], { placed: [], result: null });
      showAttempt();
    },
    steps() {
      byId('question').hidden = true;
      openStepper(attempts[asked].report, attempts[asked].result.order);
    },
    next: () => openQuestion(asked + 1),
    return: () => openQuestion(asked),
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener('click', action));
  byId('premise').textContent = page.premise;
  byId('return').hidden = false;
  byId('questions').hidden = page.questions.length === 1;
  byId('questions').replaceChildren(
    ...page.questions.map((_, index) => button('', () => openQuestion(index), String(index + 1))));
  openQuestion(0);
}
