let answer;
function ask(question) {
  setTimeout(() => answer(question.length), 10);
  return new Promise((resolve) => { answer = resolve; });
}
const first = ask('who');
const second = new Promise((resolve) => setTimeout(() => resolve(ask('where')), Math.random() * 20));
Promise.all([first, second]).then(() => { process.exitCode = 0; }); // hangs
